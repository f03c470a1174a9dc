#include "widgets/pet/ending_panel.h"

#include "model/common/wallet.h"
#include "model/pet/care.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/events/moments.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {

EndingPanel::EndingPanel(const Care &care, QWidget *parent)
    : Card(parent)
    , m_care(care)
    , m_picture(new PictureView)
    , m_title(named("endingTitle", new FittedLabel(TextStyle::Title, Tone::Normal, Label::Align::Centre)))
    , m_story(new Label(TextStyle::Body, Tone::Normal, Label::Align::Centre))
    , m_days(named("endingDays", new Label(TextStyle::Body, Tone::Muted, Label::Align::Centre)))
    , m_adopt(makeButton("adoptAgain", ButtonRole::Primary))
    , m_album(makeButton("endingAlbum", paintAlbumSymbol))
{
    setLayout(
        column({{m_picture, 12}, m_title, m_story, m_days, Stretch(), row({Stretch(), m_adopt, m_album, Stretch()})}));
    setFirstFocus(this, m_adopt);
    connect(m_adopt, &QPushButton::clicked, this, &EndingPanel::storeRequested);
    connect(m_album, &QPushButton::clicked, this, &EndingPanel::albumRequested);
    connect(&care, &Care::changed, this, &EndingPanel::refresh);
    connect(&care.wallet(), &Wallet::changed, this, &EndingPanel::refresh);
    refresh();
}

void EndingPanel::refresh()
{
    const std::optional<Rat> &rat = m_care.rat();
    if (!rat || !rat->ending)
        return;
    const QString name = Format::isolated(rat->name);
    m_picture->setPicture(endingPicture(*rat));
    if (rat->ending == Ending::Retired) {
        const Moment farewell = Moments::ofFarewell(EarlierRat::of(*rat));
        m_picture->setPicture(vignette([farewell](const Sketch &sketch) { farewell.paint(sketch, 0.5); }));
        m_title->setText(farewell.title());
        m_story->setText(farewell.text());
    } else if (rat->ending == Ending::OutOfHealth) {
        m_title->setText(tr("Goodbye, %1").arg(name));
        m_story->setText(tr("%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and "
                            "played with.")
                             .arg(name));
    } else {
        m_title->setText(tr("%1 moves back to Randy’s").arg(name));
        m_story->setText(tr("The money has run out, so Randy will look after %1 from now on. Every game that you "
                            "play earns a little more.")
                             .arg(name));
    }
    QStringList lines{tr("You had %Ln day(s) together.", nullptr, rat->age)};
    if (m_care.wallet().balance() < Wallet::StartingBalance)
        lines.append(
            tr("Randy tops your wallet up to %1 when you adopt again.").arg(Format::money(Wallet::StartingBalance)));
    m_days->setText(lines.join(u'\n'));
    m_album->setText(tr("Album"));
    m_adopt->setText(tr("Adopt a new rat"));
}

void EndingPanel::showEvent(QShowEvent * /*event*/)
{
    announce(*this, {m_title, m_story, m_days});
}

} // namespace ratcade::pet
