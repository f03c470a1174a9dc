#include "widgets/pet/course/course_page.h"

#include "widgets/art/tool_symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/controls/picture_grid.h"
#include "widgets/pet/course/course_art.h"
#include "widgets/pet/course/course_board.h"
#include "widgets/pet/pet_words.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {

CoursePage::CoursePage(PetWorld &world, const AnimationClock &clock)
    : SidePage(world, u"course"_s)
    , m_board(named("courseBoard", new CourseBoard(world.course(), world.care(), clock)))
    , m_tiles(
          named("tiles", new PictureGrid(
                             [](int row) {
                                 return ListEntry{CourseBoard::nameOf(Tiles[row].id), {}, tilePicture(Tiles[row].id)};
                             },
                             {46, 46})))
    , m_status(named("courseStatus", new Label(TextStyle::Body, Tone::Normal, Label::Align::Centre)))
    , m_times(new PictureView([this](QPainter &painter, const QRectF &box) { paintTimes(painter, box); }))
    , m_run(makeButton("runCourse", paintPlayTriangle, ButtonRole::Primary))
{
    for (QWidget *changing : std::initializer_list<QWidget *>{m_status, m_run}) // the board keeps its size
        changing->setSizePolicy(QSizePolicy::Ignored, changing->sizePolicy().verticalPolicy());
    setBody(withSidePanel(m_board, column({{m_tiles, 1}, m_status, {m_times, 1}, m_run}, Gap / 2)));
    setFirstFocus(this, m_run);

    connect(m_tiles, &PictureGrid::chosen, this, [this](int index) {
        m_brush = index;
        m_board->setBrush(Tiles[index].id);
    });
    connect(m_run, &QPushButton::clicked, this, [this] {
        if (m_board->isRunning())
            m_board->finishRun();
        else
            m_board->startRun();
    });
    connect(m_board, &CourseBoard::runChanged, this, &CoursePage::refresh);
    connect(&world.course(), &Course::finished, this, [this] { announce(*this, {m_status}); });
}

void CoursePage::showState()
{
    const Course &course = world().course();
    setTitle(tr("The maze: %Ln point(s)", nullptr, course.layout().points()));
    m_tiles->setAccessibleName(tr("Tiles"));
    m_tiles->showTiles(Tiles.size(), m_brush);
    if (course.refusalToRun() && status() != m_status->text())
        announce(*this, {m_status});
    m_status->setText(status());
    m_run->setText(m_board->isRunning() ? tr("Skip to the end") : tr("Run!"));
    setDisabledReason(m_run, m_run->text(), course.refusalToRun() ? status() : QString());
    describe(m_times, tr("The times of the latest runs"));
    m_times->update();
}

QString CoursePage::status() const
{
    if (const auto refusal = world().course().refusalToRun())
        return refusal == Refusal::NoRoom ? tr("There is no way through.") : PetWords::refusal(*refusal, {});
    const std::optional<CourseRun> &run = m_board->run();
    if (!run)
        return tr("Draw with the tiles. A longer way and more obstacles give more points.");
    if (m_board->isRunning())
        return tr("Go, go, go!");
    const QString seconds = QLocale().toString(run->seconds(), 'f', 1);
    //: %1 is a number of seconds, such as "12.5".
    return run->faults() == 0 ? tr("%1 s, and not one fault!").arg(seconds)
                              : tr("%1 s, with %Ln fault(s).", nullptr, run->faults()).arg(seconds);
}

/// A bar for each run. The best one has a star.
void CoursePage::paintTimes(QPainter &painter, const QRectF &box) const
{
    const Theme &theme = Theme::of(palette());
    const QList<int> tenths = world().course().runner().tenths;
    const double pitch = (box.width() - scaled(Gap)) / Runner::MaxTimes;
    const double height = std::min(box.height(), box.width() * 0.7);
    const QRectF frame(box.left(), box.bottom() - height, box.width(), height);
    if (tenths.isEmpty() || height < 3 * pitch)
        return;
    painter.fillPath(roundedBox(frame, scaled(ControlRadius)), theme.sunken);
    const double floor = frame.bottom() - scaled(Gap) / 2.0;
    for (qsizetype index = 0; index < tenths.size(); ++index) {
        const double length = (height - scaled(Gap) - pitch) * tenths[index] / std::ranges::max(tenths);
        const QRectF bar(frame.left() + scaled(Gap) / 2.0 + pitch * (double(index) + 0.12), floor - length,
                         pitch * 0.76, length);
        painter.fillPath(roundedBox(bar, pitch / 5), index == tenths.size() - 1 ? theme.accent : QColor(hue::Teal));
        if (index == tenths.indexOf(std::ranges::min(tenths)))
            paintOutlined(painter, star({bar.center().x(), bar.top() - pitch / 2}, pitch / 2), QColor(hue::Amber),
                          scaled(1.0));
    }
}

} // namespace ratcade::pet
