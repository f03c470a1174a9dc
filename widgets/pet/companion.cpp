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
    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        m_spectator.advance(seconds);
        showFrame(seconds);
    });
    connect(&care, &Care::changed, this, &Companion::refresh);
    connect(&clock, &AnimationClock::reducedChanged, this, &Companion::sitStill);
    refresh();
}

void Companion::react(Spectator::Reaction reaction)
{
    if (!m_care.hasLivingRat() || !m_ticker->isShown())
        return;
    updateSpectator();
    if (m_spectator.react(reaction))
        startFrames();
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
    if (!m_spectator.isActive())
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
    const double size = std::lerp(look.size(), 1, 0.4) * 0.94;
    painter.scale(size, size);
    m_animator.paint(painter, look);
    m_animator.paintAbove(painter);
}

void Companion::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !m_care.hasLivingRat())
        return;
    updateSpectator();
    m_spectator.stroke();
    startFrames();
    emit stroked();
}

void Companion::hideEvent(QHideEvent * /*event*/)
{
    sitStill();
}

void Companion::updateSpectator()
{
    m_spectator.setFacing(isRightToLeft() ? 1 : -1);
    m_spectator.setStill(m_clock.isReduced());
    if (m_care.rat())
        m_spectator.setMood(moodOf(m_care.rat()->stats));
}

void Companion::sitStill()
{
    updateSpectator();
    m_spectator.sitStill();
    showFrame(0);
}

void Companion::startFrames()
{
    m_ticker->stop(); // so that its time counts from now
    m_ticker->run(m_clock.isReduced() ? 1 : FramesPerSecond);
    showFrame(0);
}

void Companion::showFrame(double seconds)
{
    if (!m_spectator.isActive())
        m_ticker->stop();
    m_animator.follow(m_spectator.state(), seconds);
    update();
}

} // namespace ratcade::pet
