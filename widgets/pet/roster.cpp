#include "widgets/pet/roster.h"

#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/pet_words.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

Picture faceWithNeed(const RatProfile &rat)
{
    const EnumMap<Mood, Picture> needs{{Mood::Ill, paintHealthSymbol},
                                       {Mood::Hungry, paintFoodSymbol},
                                       {Mood::Sad, paintPlaySymbol},
                                       {Mood::Content, {}},
                                       {Mood::Joyful, {}}};
    const Picture face = facePicture(RatLook::of(rat));
    return needs[rat.mood] ? withCornerBadge(face, needs[rat.mood]) : face;
}

} // namespace

Roster::Roster(PlaySession &session, QWidget *parent)
    : View(parent)
    , m_session(session)
{
    QBoxLayout *faces = row({}, Gap / 3);
    for (int index = 0; index < Household::MaxRats; ++index) {
        QPushButton *button = m_buttons.emplace_back(makeButton(""));
        button->setObjectName(u"chooseRat%1"_s.arg(index));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        followScale(button, [button] { button->setIconSize(scaled(QSize(40, 38))); });
        faces->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this, [this, index] {
            m_session.choose(m_session.care().ratIds().at(index));
            refresh();
        });
    }
    setLayout(faces);
    connect(&session.care(), &Care::changed, this, &Roster::refresh);
    connect(&session, &PlaySession::toyInPlayChanged, this, &Roster::refresh);
    refresh();
}

void Roster::makeWayWhenCramped()
{
    followScale(this, [this] {
        m_makesWay = Scale::current().isCramped();
        refresh();
    });
}

void Roster::refresh()
{
    const Care &care = m_session.care();
    const QList<RatId> ids = care.ratCount() > 1 && !m_makesWay ? care.ratIds() : QList<RatId>();
    if (ids.isEmpty() || parentWidget()) // without a parent, it would open as a window
        setHidden(ids.isEmpty());
    m_shown.resize(std::min(m_shown.size(), ids.size()));
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        QPushButton *button = m_buttons[index];
        button->setHidden(index >= ids.size());
        if (index >= ids.size())
            continue;
        const Rat &rat = *care.findRat(ids[index]);
        const RatProfile profile = RatProfile::of(rat);
        if (index == m_shown.size() || m_shown[index] != profile) {
            m_shown.resize(std::max(m_shown.size(), index + 1));
            m_shown[index] = profile;
            button->setIcon(iconOf(faceWithNeed(profile)));
        }
        button->setChecked(rat.id == care.chosenId());
        const bool isBusy = m_session.isPlaying() || care.refusalToStartDay();
        setDisabledReason(button, PetWords::mood(rat),
                          isBusy && !button->isChecked() ? tr("First finish what you are doing.") : QString());
    }
}

} // namespace ratcade::pet
