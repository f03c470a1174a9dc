#include "widgets/pet/companion.h"

#include "model/pet/care.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/pet/pet_words.h"
#include "widgets/theme/animation_clock.h"

#include <QMouseEvent>

namespace ratcade::pet {
namespace {

constexpr QRectF Design(-208, -244, 416, 280);
constexpr double FramesPerSecond = 20;
constexpr double SettleSeconds = 0.4;

} // namespace

Companion::Companion(const Care &care, const AnimationClock &clock, QWidget *parent)
    : View(parent)
    , m_care(care)
    , m_clock(clock)
    , m_ticker(new Ticker(clock, *this))
    , m_waitingNote(new Label(TextStyle::Caption, Tone::Muted, Label::Align::Centre))
{
    setAccessibleRole(QAccessible::Graphic);
    setLayout(column({m_waitingNote}));
    connect(m_ticker, &Ticker::ticked, this, &Companion::advance);
    connect(&care, &Care::changed, this, &Companion::refresh);
    connect(&clock, &AnimationClock::reducedChanged, this, &Companion::sitStill);
    refresh();
}

void Companion::react(Reaction reaction)
{
    using enum Behaviour;
    constexpr std::array<Act, 5> Acts{{{Rear, 0.9},
                                       {Popcorn, 1.18},
                                       {Wince, 1.6},
                                       {.behaviour = PerformTrick, .seconds = 3.6, .trick = Trick::Dance},
                                       {Snuggle, 2.6}}};
    const bool isMinor = reaction == Reaction::Watch || (reaction == Reaction::Cheer && m_reaction == reaction);
    if (!m_care.hasLivingRat() || !m_ticker->isShown() || (isMinor && (m_reaction || m_clock.isReduced())))
        return;
    m_reaction = reaction;
    perform(Acts[static_cast<std::size_t>(reaction)]);
}

QSize Companion::minimumSizeHint() const
{
    return {0, 0}; // the game comes first
}

QSize Companion::sizeHint() const
{
    return scaled(Design.size() * 0.55).toSize();
}

void Companion::refresh()
{
    const bool hasRat = m_care.hasLivingRat();
    m_waitingNote->setText(tr("Your winnings will wait in the wallet until you adopt a rat."));
    m_waitingNote->setVisible(!hasRat);
    setAccessibleName(hasRat ? PetWords::mood(*m_care.rat()) : QString());
    setCursor(hasRat ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (m_secondsLeft <= 0)
        sitStill();
}

void Companion::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_care.hasLivingRat())
        return;
    QRectF box = rect();
    box.setTop(std::max(box.bottom() - box.width() * Design.height() / Design.width(), 0.0));
    QPainter painter(this);
    const PainterScope scope(painter, Design, box);
    paintJoined(painter, {{{-84, 10}, 19, {94, 10}, 19, 2}}, QColor(0x9a7be0), RatOutline);
    paintLine(painter, {-80, 18}, {90, 18}, 0xbca5f0, 4);

    const RatLook look = RatLook::of(*m_care.rat());
    const Moment moment = m_actor.moment();
    const double size = std::lerp(look.size(), 1, 0.4) * 0.94;
    painter.scale(size, size);
    paintActor(painter, m_actor, moment, look);
    paintActorEmote(painter, m_actor, moment);
}

void Companion::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !m_care.hasLivingRat())
        return;
    perform({Behaviour::Snuggle, 2});
    emit stroked();
}

void Companion::hideEvent(QHideEvent * /*event*/)
{
    sitStill();
}

void Companion::perform(Act act)
{
    m_actor.perform({dressed(act), dressed({Behaviour::Sit})});
    if (m_clock.isReduced())
        m_actor.holdStill();
    m_secondsLeft = act.seconds + SettleSeconds;
    m_ticker->stop(); // so that its time counts from now
    m_ticker->run(m_clock.isReduced() ? 1 : FramesPerSecond);
    update();
}

void Companion::sitStill()
{
    m_ticker->stop();
    m_reaction.reset();
    m_secondsLeft = 0;
    if (m_care.hasLivingRat()) {
        m_actor.perform({dressed({Behaviour::Sit, 1})});
        m_actor.holdStill();
    }
    update();
}

void Companion::advance(double seconds)
{
    m_secondsLeft -= seconds;
    if (m_secondsLeft <= 0) {
        sitStill();
    } else if (!m_clock.isReduced()) {
        m_actor.advance(seconds);
        update();
    }
}

/// It faces the game, and wears its mood.
Act Companion::dressed(Act act) const
{
    act.facing = isRightToLeft() ? 1 : -1;
    act.mood = moodOf(m_care.rat()->stats);
    return act;
}

} // namespace ratcade::pet
