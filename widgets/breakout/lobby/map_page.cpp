#include "widgets/breakout/lobby/map_page.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/lobby/difficulty_picker.h"
#include "widgets/breakout/lobby/world_board.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/breakout/part_words.h"
#include "widgets/breakout/tally_painter.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"

#include <QGuiApplication>

namespace ratcade::breakout {
namespace {

/// \a way is 1 for onward and -1 for back.
Picture worldArrow(double way)
{
    return [way](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, SymbolBox, box);
        const double side = QGuiApplication::isRightToLeft() ? -way : way;
        paintOutlined(painter, polygon({{side * 38, 0}, {side * -28, -38}, {side * -28, 38}}), QColor(Gold), 8);
    };
}

} // namespace

MapPage::MapPage(BreakoutModes &modes)
    : LobbyPage(modes)
    , m_campaign(modes.library.find(CampaignId.toString(), {}))
    , m_world(named("mapWorld", new FittedLabel(TextStyle::Heading, Tone::Accent, Label::Align::Centre)))
    , m_earlier(makeIconButton("earlierWorld", worldArrow(-1)))
    , m_later(makeIconButton("laterWorld", worldArrow(1)))
    , m_board(named("worldBoard", new WorldBoard(modes.records, m_campaign)))
    , m_preview(new PictureView)
    , m_title(named("mapLevelTitle", new FittedLabel(TextStyle::Strong, Tone::Normal, Label::Align::Centre)))
    , m_idea(new Label(TextStyle::Caption, Tone::Muted, Label::Align::Centre))
    , m_scores(makeButton("mapScores", paintTrophy))
    , m_continue(makeButton("continueCampaign"))
    , m_play(makeButton("playLevel", ButtonRole::Primary))
{
    QBoxLayout *goals = column({}, 2);
    for (const Star kind : EnumValues<Star>) {
        setArtSize(m_stars[kind] = new PictureView, {26, 26});
        goals->addLayout(row({m_stars[kind], {m_goals[kind] = new FittedLabel(TextStyle::Body), 1}}, Gap / 2));
    }
    hideWhenCramped(m_idea);
    setLayout(withSidePanel(
        column({row({m_earlier, {m_world, 1}, m_later}), {m_board, 1}, new DifficultyPicker(modes.choices)}, Gap / 2),
        column({{m_preview, 1}, m_title, m_idea, goals, m_scores, m_continue, m_play}, Gap / 2)));
    setFirstFocus(this, m_play);

    connect(m_board, &WorldBoard::chosen, this, &MapPage::choose);
    connect(m_earlier, &QPushButton::clicked, this, [this] { turnWorld(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { turnWorld(1); });
    connect(m_scores, &QPushButton::clicked, this, [this] { emit scoresRequested(m_campaign); });
    connect(m_continue, &QPushButton::clicked, this, [this] { emit continueRequested(m_campaign); });
    connect(m_play, &QPushButton::clicked, this, [this] { emit playRequested(m_campaign, m_level); });
}

void MapPage::refresh()
{
    const Level &level = m_campaign->levels[m_level];
    const int world = m_level / LevelsPerWorld;
    //: A world's name, the stars that were won in it, and all that it has.
    m_world->setText(tr("%1 · Stars: %L2 of %L3")
                         .arg(ArcadeWords::name(Worlds[world]))
                         .arg(modes().records.starsInWorld(world))
                         .arg(LevelsPerWorld * EnumCount<Star>));
    describe(m_earlier, tr("Earlier world"));
    describe(m_later, tr("Next world"));
    m_board->showLevel(m_level);
    m_preview->setPicture(
        [picture = levelPicture(level, m_campaign->backdropOf(m_level))](QPainter &painter, const QRectF &box) {
            constexpr QRectF Shape(0, 0, 4, 3);
            picture(painter, fitInto(Shape, box).mapRect(Shape));
        });
    m_title->setText(PackWords::title(*m_campaign, m_level));
    m_idea->setText(PartWords::ideaOf(level));
    for (const Star kind : EnumValues<Star>) {
        m_goals[kind]->setText(TallyPainter::goal(kind, level.par));
        const bool isWon = modes().records.starsOf(m_level)[kind];
        m_stars[kind]->setPicture([isWon](QPainter &painter, const QRectF &box) {
            paintStar(painter, box.center(), box.height() * 0.46, isWon);
        });
        m_stars[kind]->setAccessibleName(isWon ? tr("Star won") : QString());
    }
    m_scores->setText(tr("Top ten"));
    const auto game = modes().gameIn(*m_campaign);
    m_continue->setVisible(game.has_value());
    constexpr int NameWidth = 130;
    const int nameWidth = Scale::current().isCramped() ? 0 : NameWidth;
    if (game)
        offerToContinue(*m_continue, PackWords::title(*m_campaign, game->level), nameWidth);
    m_play->setText(obstacle().isEmpty() ? tr("Play this level") : obstacle());
    m_play->setAccessibleDescription(m_title->text());
    m_play->setEnabled(obstacle().isEmpty());
}

void MapPage::showEvent(QShowEvent * /*event*/)
{
    const auto game = modes().gameIn(*m_campaign);
    setFirstFocus(this, game ? m_continue : m_play);
    choose(game ? game->level : furthestLevel());
}

int MapPage::furthestLevel() const
{
    const int reached = std::min(modes().records.all().value(m_campaign->id).levelReached, CampaignLevels - 1);
    return reached - int{isSideLevel(reached)};
}

void MapPage::choose(int level)
{
    m_level = level;
    refresh();
    announce(*this, {m_world, m_title, m_idea});
}

/// The worlds form a circle.
void MapPage::turnWorld(int step)
{
    const int first = (m_level - m_level % LevelsPerWorld + step * LevelsPerWorld + CampaignLevels) % CampaignLevels;
    choose(furthestLevel() / LevelsPerWorld == first / LevelsPerWorld ? furthestLevel() : first);
}

QString MapPage::obstacle() const
{
    if (modes().records.isReached(*m_campaign, m_level))
        return {};
    const int lacking = starsToOpen(m_level) - modes().records.starsInWorld(m_level / LevelsPerWorld);
    return lacking > 0 ? tr("Stars needed: %L1").arg(starsToOpen(m_level)) : tr("Not reached yet");
}

} // namespace ratcade::breakout
