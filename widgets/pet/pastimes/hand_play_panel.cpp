#include "widgets/pet/pastimes/hand_play_panel.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/hand_toy_painter.h"
#include "widgets/pet/art/pastime_symbols.h"
#include "widgets/pet/cage_view.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace ratcade::pet {

HandPlayPanel::HandPlayPanel(CageLife &life, CageView &cage)
    : ActivityPanel(u"handPlay"_s)
    , m_life(life)
    , m_cage(cage)
    , m_lessons(named("lessons", new PictureButton(0)))
{
    QBoxLayout *buttons = row({}, Gap / 2);
    for (const HandToy toy : EnumValues<HandToy>) {
        PictureButton *button = m_toys[toy] = new PictureButton(0);
        button->setObjectName(u"handToy%1"_s.arg(buttons->count()));
        button->setPicture(handToyPicture(toy));
        button->setCheckable(true);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, toy] {
            m_toy = toy;
            m_life.takeToy(toy);
            m_cage.setFocus(); // where the arrow keys move it
            refresh();
        });
    }
    m_lessons->setPicture(paintClickerSymbol);
    buttons->addWidget(m_lessons);
    setBody(buttons);
    setFirstFocus(this, m_toys.front());
    connect(m_lessons, &QPushButton::clicked, this, &HandPlayPanel::lessonsRequested);
    connect(&life, &CageLife::handPlayChanged, this, &HandPlayPanel::refresh);
}

void HandPlayPanel::refresh()
{
    const EnumMap<HandToy, QString> names{//: The four toys and "Lessons" have room for about ten letters each.
                                          {HandToy::Feather, tr("Feather")},
                                          {HandToy::Ball, tr("Ball")},
                                          {HandToy::PomPom, tr("Pom-pom")},
                                          {HandToy::Seeds, tr("Seeds")}};
    for (const HandToy toy : EnumValues<HandToy>) {
        m_toys[toy]->setText(names[toy]);
        m_toys[toy]->setChecked(m_life.handPlay() && m_life.handPlay()->toy() == toy);
    }
    m_lessons->setText(tr("Lessons"));
    setHeader(headline(), tr("Done"));
}

void HandPlayPanel::showEvent(QShowEvent * /*event*/)
{
    m_cage.setTool(this);
    m_life.takeToy(m_toy);
    refresh();
}

void HandPlayPanel::hideEvent(QHideEvent * /*event*/)
{
    m_life.putToyAway();
    m_cage.setTool(nullptr);
}

QString HandPlayPanel::instructions() const
{
    return tr("The arrow keys move your hand, and Space throws the toy or hides a seed.");
}

void HandPlayPanel::pointAt(QPointF point)
{
    if (HandPlay *play = m_life.handPlay())
        play->moveHand(point);
}

void HandPlayPanel::press(QPointF point)
{
    pointAt(point);
    if (HandPlay *play = m_life.handPlay())
        play->press();
}

void HandPlayPanel::release(QPointF point)
{
    pointAt(point);
    if (HandPlay *play = m_life.handPlay())
        play->release();
}

bool HandPlayPanel::useKey(const QKeyEvent &key)
{
    constexpr double KeyStep = 60;
    const HandPlay *play = m_life.handPlay();
    if (const auto direction = directionOf(key); direction && play) {
        pointAt(play->hand() + *direction * KeyStep);
        const double share = play->hand().x() / m_life.simulation().habitat().bounds().width();
        announce(*this, tr("Your hand is %L1 per cent from the left.").arg(qRound(100 * share)));
    } else if (key.key() == Qt::Key_Space && play) {
        if (!key.isAutoRepeat()) {
            press(play->hand());
            release(play->hand());
        }
    } else if (key.matches(QKeySequence::Cancel)) {
        emit leaveRequested();
    } else {
        return false;
    }
    return true;
}

/// How to play, and once that has worked, how often.
QString HandPlayPanel::headline() const
{
    const HandPlay *play = m_life.handPlay();
    if (!play)
        return tr("Choose a toy.");
    const int score = play->score();
    switch (play->toy()) {
    case HandToy::Feather:
        return score == 0 ? tr("Dangle the feather in the cage.") : tr("Catches: %L1").arg(score);
    case HandToy::Ball:
        return score == 0 ? tr("Flick the ball across the cage.") : tr("Rallies: %L1").arg(score);
    case HandToy::PomPom:
        return score == 0 ? tr("Drag and let go to throw it.") : tr("Brought back: %L1").arg(score);
    case HandToy::Seeds:
        return score == 0 ? tr("Click in the cage to hide seeds.") : tr("Seeds found: %L1").arg(score);
    }
    return {};
}

} // namespace ratcade::pet
