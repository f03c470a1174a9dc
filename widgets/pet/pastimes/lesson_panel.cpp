#include "widgets/pet/pastimes/lesson_panel.h"

#include "widgets/art/sketch.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/prop_painter.h"
#include "widgets/theme/animation_clock.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {

LessonPanel::LessonPanel(Lesson &lesson, const AnimationClock &clock)
    : ActivityPanel(u"lesson"_s)
    , m_lesson(lesson)
    , m_ticker(new Ticker(clock, *this))
    , m_timing(new PictureView([this](QPainter &painter, const QRectF &box) { paintTiming(painter, box); }))
    , m_verdicts(new PictureView([this](QPainter &painter, const QRectF &box) { paintVerdicts(painter, box); }))
    , m_reward(makeButton("reward", treatPicture(Treat::Peas), ButtonRole::Primary))
{
    setArtSize(m_timing, {0, 64});
    static_cast<Button *>(m_reward)->setCountsEveryClick(true);
    setBody(column({Stretch(), m_timing, Stretch(), row({{m_verdicts, 1}, {m_reward, 1}})}, 0));
    setFirstFocus(this, m_reward);

    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        m_lesson.advance(seconds);
        m_timing->update();
    });
    connect(m_reward, &QPushButton::pressed, this, &LessonPanel::press); // a release would come too late
    connect(&lesson, &Lesson::phaseChanged, this, &LessonPanel::refresh);
    refresh();
}

void LessonPanel::refresh()
{
    constexpr double FramesPerSecond = 50;
    setHeader(headline(), m_lesson.isRunning() ? tr("Stop") : tr("Done"));
    m_reward->setText(m_lesson.phase() == Lesson::Phase::Failed ? tr("Try again") : tr("Reward!"));
    setDisabledReason(m_reward, m_reward->text(),
                      m_lesson.phase() == Lesson::Phase::Passed ? tr("One lesson a day is enough.") : QString());
    if (m_lesson.isRunning())
        m_ticker->run(FramesPerSecond);
    else
        m_ticker->stop();
    update();
}

void LessonPanel::press()
{
    if (m_lesson.phase() == Lesson::Phase::Failed) {
        m_lesson.start(m_lesson.trick());
    } else {
        m_lesson.advance(m_ticker->takeElapsed());
        m_lesson.reward();
    }
}

QString LessonPanel::headline() const
{
    switch (m_lesson.phase()) {
    case Lesson::Phase::Off:
    case Lesson::Phase::Fidgeting:
        return tr("Wait for the trick.");
    case Lesson::Phase::Trying:
        return tr("Reward it at the star!");
    case Lesson::Phase::Judged:
        return EnumMap<Lesson::Verdict, QString>{
            {Lesson::Verdict::Early, tr("Too early.")},
            {Lesson::Verdict::Hit, tr("Perfect!")},
            {Lesson::Verdict::Late, tr("Too late.")}}[m_lesson.verdicts().constLast()];
    case Lesson::Phase::Passed:
        return tr("The trick has earned a star!");
    case Lesson::Phase::Failed:
        return tr("Not quite. Practice is free.");
    }
    return {};
}

/// Time runs from left to right in every language, as on a stopwatch.
void LessonPanel::paintTiming(QPainter &painter, const QRectF &box) const
{
    const Theme &theme = Theme::of(palette());
    const double radius = box.height() * 0.36;
    const QRectF track = box.adjusted(radius, box.height() * 0.34, -radius, -box.height() * 0.34);
    const auto at = [&](double seconds) {
        return QPointF(track.left() + track.width() * seconds / m_lesson.tryLength(), track.center().y());
    };
    paintOutlined(painter, roundedBox(track, track.height() / 2), theme.sunken, scaled(1.5));
    const QPointF tall(0, track.height());
    paintOutlined(painter,
                  roundedBox({at(m_lesson.bestMoment() - m_lesson.leeway()) - tall,
                              at(m_lesson.bestMoment() + m_lesson.leeway()) + tall},
                             scaled(ControlRadius)),
                  QColor(hue::Yellow), scaled(1.5));
    paintTrickSymbol(painter, squareAround(at(m_lesson.bestMoment()), track.height() * 0.8));
    treatPicture(Treat::Peas)(painter, squareAround(at(m_lesson.trySeconds()), radius));
}

void LessonPanel::paintVerdicts(QPainter &painter, const QRectF &box) const
{
    const Theme &theme = Theme::of(palette());
    const double size = std::min(box.height(), box.width() / Lesson::Tries);
    for (int index = 0; index < Lesson::Tries; ++index) {
        const QPointF centre = box.center() + QPointF(size * (index - (Lesson::Tries - 1) / 2.0), 0);
        const QRectF mark = squareAround(centre, size * 0.16);
        painter.fillPath(oval(centre, size * 0.42, size * 0.42), theme.sunken);
        if (index >= m_lesson.verdicts().size())
            continue;
        if (m_lesson.verdicts()[index] == Lesson::Verdict::Hit) {
            paintTick(painter, squareAround(centre, size * 0.42));
        } else {
            paintLine(painter, mark.topLeft(), mark.bottomRight(), theme.muted, size / 10);
            paintLine(painter, mark.topRight(), mark.bottomLeft(), theme.muted, size / 10);
        }
    }
}

} // namespace ratcade::pet
