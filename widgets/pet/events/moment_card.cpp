#include "widgets/pet/events/moment_card.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/theme/animation_clock.h"

#include <QKeyEvent>

namespace ratcade::pet {
namespace {

constexpr double MomentSeconds = 7;
constexpr double MomentFramesPerSecond = 18;
/// What a moment shows where motion is reduced.
constexpr double StillSecond = 3.2;
/// A player who hurries on does not want a long queue afterwards.
constexpr int MostWaiting = 5;

} // namespace

MomentCard::MomentCard(const AnimationClock &clock, QWidget &covered)
    : CageCover(covered)
    , m_clock(clock)
    , m_ticker(new Ticker(clock, *this))
    , m_picture(new PictureView(vignette([this](const Sketch &sketch) {
        m_moments.constFirst().paint(sketch, m_clock.isReduced() ? StillSecond : m_seconds);
    })))
    , m_title(named("momentTitle", new FittedLabel(TextStyle::Heading, Tone::Accent, Label::Align::Centre)))
    , m_text(named("momentText", new FittedLabel(TextStyle::Body, Tone::Normal, Label::Align::Centre)))
{
    setObjectName("moment");
    auto *layout = column({{m_picture, 1}, column({m_title, m_text}, 0)}, Gap / 2);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(layout);
    // In a low window the words stand beside the picture.
    followScale(this, [this, layout] {
        const bool isLow = Scale::current().layout < 0.85 * Scale::current().text;
        layout->setDirection(isLow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        layout->setStretch(1, isLow ? 2 : 0);
        m_text->setLineCount(isLow ? 3 : 2);
    });
    setCursor(Qt::PointingHandCursor);
    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        m_seconds += seconds;
        if (m_seconds >= MomentSeconds)
            finishFirst();
        else if (!m_clock.isReduced())
            m_picture->update();
    });
}

void MomentCard::add(const Moment &moment)
{
    if (m_moments.size() == MostWaiting)
        m_moments.removeAt(1);
    m_moments.append(moment);
    if (isHidden())
        showFirst();
}

void MomentCard::setHeld(bool isHeld)
{
    if (std::exchange(m_isHeld, isHeld) == isHeld)
        return;
    if (isHidden())
        showFirst();
    else
        finishFirst();
}

void MomentCard::clear()
{
    m_moments.clear();
    showFirst();
}

void MomentCard::refresh()
{
    if (isHidden())
        return;
    m_title->setText(m_moments.constFirst().title());
    m_text->setText(m_moments.constFirst().text());
}

void MomentCard::mousePressEvent(QMouseEvent * /*event*/)
{
    finishFirst();
}

bool MomentCard::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || isHidden())
        return CageCover::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Escape)
        finishFirst();
    return key != Qt::Key_Tab && key != Qt::Key_Backtab;
}

void MomentCard::showFirst()
{
    m_seconds = 0;
    setHidden(m_moments.isEmpty() || m_isHeld);
    if (isHidden()) {
        m_ticker->stop();
        return;
    }
    raise();
    refresh();
    update();
    announce(*this, {m_title, m_text});
    m_ticker->run(m_clock.isReduced() ? 1 : MomentFramesPerSecond);
}

void MomentCard::finishFirst()
{
    m_moments.removeFirst();
    showFirst();
}

} // namespace ratcade::pet
