#include "app/save_notice.h"

#include "app/arcade.h"
#include "app/save_words.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"

namespace ratcade {

SaveNotice::SaveNotice(Arcade &arcade, QWidget *parent)
    : Card(parent)
    , m_arcade(arcade)
    , m_sign(new PictureView)
    , m_text(named("saveNotice", new Label(TextStyle::Caption)))
    , m_retry(makeButton("retrySave", ButtonRole::Primary))
    , m_dismiss(makeButton("dismissNotice"))
{
    setArtSize(m_sign, {30, 30});
    setPadding(this, {Gap, Gap / 2, Gap, Gap / 2});
    setLayout(row({m_sign, {m_text, 1}, m_retry, m_dismiss}));

    connect(m_retry, &QPushButton::clicked, &arcade, &Arcade::saveNow);
    connect(m_dismiss, &QPushButton::clicked, this, [this] { tell({}); });
    connect(&arcade, &Arcade::saveProblemChanged, this, &SaveNotice::refresh);
    refresh();
}

void SaveNotice::tell(const Wording &message)
{
    m_message = message;
    m_isWarning = false;
    refresh();
}

void SaveNotice::warn(const Wording &message)
{
    m_message = message;
    m_isWarning = true;
    refresh();
}

void SaveNotice::refresh()
{
    const auto &problem = m_arcade.saveProblem();
    QStringList lines;
    if (m_message)
        lines.append(m_message());
    if (problem)
        lines.append(SaveWords::of(*problem));

    if (const QString text = lines.join(u'\n'); text != m_text->text()) {
        m_text->setText(text);
        announce(*this, text);
    }
    m_sign->setPicture(problem || m_isWarning ? paintWarningSign : paintTick);
    m_retry->setText(tr("Try again"));
    m_retry->setVisible(problem && problem->kind == save::SaveProblem::Kind::WriteFailed);
    m_dismiss->setText(tr("Got it"));
    m_dismiss->setVisible(m_message != nullptr);
    setVisible(!lines.isEmpty());
}

} // namespace ratcade
