#include "widgets/breakout/lobby/pack_details.h"

#include "widgets/art/symbols.h"
#include "widgets/art/tool_symbols.h"
#include "widgets/breakout/arcade_words.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/lobby/difficulty_picker.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_list.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

constexpr int MaxAuthors = 3;
constexpr int ScoresInBrief = 3;
constexpr int LevelColumnWidth = 200;

} // namespace

PackDetails::PackDetails(BreakoutModes &modes, const editor::PackDocument &document, QWidget *parent)
    : View(parent)
    , m_modes(modes)
    , m_records(modes.records)
    , m_document(document)
    , m_title(named("packTitle", new FittedLabel(TextStyle::Heading, Tone::Accent)))
    , m_authors(named("packAuthors", new FittedLabel(TextStyle::Caption, Tone::Muted)))
    , m_warning(named("packWarning", new Label(TextStyle::Caption, Tone::Bad)))
    , m_edit(makeButton("editPack", paintPen))
    , m_levels(named("levelList", new PictureList([this](int level) { return entryFor(level); }, 2, 1.5)))
    , m_scores(named("highScores", new FittedLabel(TextStyle::Body)))
    , m_topTen(makeIconButton("packScores", paintTrophy))
    , m_favourite(makeIconButton("favouritePack", paintTick))
    , m_install(makeButton("installPack"))
    , m_practise(makeButton("practise"))
    , m_play(makeButton("playPack", ButtonRole::Primary))
{
    m_levels->setColumnWidth(LevelColumnWidth);
    m_levels->setSelectionMode(QAbstractItemView::SingleSelection);
    m_favourite->setCheckable(true);
    setLayout(column({row({{column({m_title, m_authors}, 0), 1}, m_edit}, Gap / 2),
                      m_warning,
                      m_install,
                      {m_levels, 1},
                      row({{m_scores, 1}, m_topTen, m_favourite}, Gap / 2),
                      new DifficultyPicker(modes.choices),
                      row({{m_practise, 1}, {m_play, 1}})},
                     Gap / 2));
    setFirstFocus(this, m_play);

    connect(&modes.choices, &GameChoices::changed, this, &PackDetails::refresh);
    connect(m_topTen, &QPushButton::clicked, this, &PackDetails::scoresRequested);
    connect(m_install, &QPushButton::clicked, this, &PackDetails::installRequested);
    connect(m_favourite, &QPushButton::clicked, this, [this, &modes](bool isOn) {
        modes.records.setFavourite(m_pack->id, isOn);
        refresh();
    });
    connect(m_levels->selectionModel(), &QItemSelectionModel::currentChanged, this, &PackDetails::showPractice);
    connect(m_play, &QPushButton::clicked, this, &PackDetails::playRequested);
    connect(m_practise, &QPushButton::clicked, this,
            [this] { emit practiceRequested(m_levels->currentIndex().row()); });
    connect(m_edit, &QPushButton::clicked, this, [this] { emit editRequested(m_levels->currentIndex().row()); });
    connect(&m_records, &Records::changed, this, &PackDetails::refresh);
}

void PackDetails::setPack(const PackPointer &pack)
{
    if (pack == m_pack)
        return;
    m_levels->showRows(0);
    m_pack = pack;
    refresh();
    if (m_pack && !m_pack->warnings.isEmpty())
        announce(*this, {m_warning});
}

void PackDetails::paintFavourite(QPainter &painter, const QRectF &box, bool isFavourite)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintOutlined(painter, heart({}, 42), isFavourite ? QColor(0xee4a6c) : QColor(Qt::white), 8);
}

void PackDetails::refresh()
{
    if (!m_pack)
        return;
    QStringList authors = m_pack->authors().mid(0, MaxAuthors);
    for (QString &author : authors)
        author = Format::isolated(author);
    m_title->setMarkedText(PackWords::markedTitle(*m_pack));
    m_authors->setText(authors.isEmpty() ? QString() : tr("Levels by %1").arg(QLocale().createSeparatedList(authors)));
    m_warning->setText(PackWords::firstWarning(*m_pack));
    m_warning->setVisible(!m_pack->warnings.isEmpty());
    m_edit->setText(m_document.editsInPlace(*m_pack) ? tr("Edit") : tr("Edit a copy"));

    const int current =
        m_levels->currentIndex().isValid() ? m_levels->currentIndex().row() : m_pack->playableFrom(0).value_or(0);
    m_levels->setAccessibleName(tr("Levels"));
    m_levels->showRows(m_pack->levels.size());
    m_levels->setCurrentIndex(m_levels->model()->index(current, 0));

    const GameSetup &setup = m_modes.choices.setup();
    QStringList scores;
    for (const HighScore &entry : m_records.scores(m_pack->id, setup.difficulty, setup.party).mid(0, ScoresInBrief))
        scores.append(Format::number(entry.score));
    m_scores->setText(scores.isEmpty() ? tr("No high scores at this difficulty yet.")
                                       : tr("High scores: %1").arg(scores.join(u" · "_s)));
    describe(m_topTen, tr("Top ten"));
    const bool isFavourite = m_records.favourites().contains(m_pack->id);
    describe(m_favourite, tr("Favourite"));
    m_favourite->setChecked(isFavourite);
    m_favourite->setIcon(
        iconOf([isFavourite](QPainter &painter, const QRectF &box) { paintFavourite(painter, box, isFavourite); }));
    m_install->setText(tr("Install this pack"));
    m_install->setVisible(m_modes.library.canInstall(*m_pack));
    const bool isPlayable = m_pack->playableFrom(0).has_value();
    m_play->setText(isPlayable ? tr("Play from the start") : tr("Nothing to break"));
    m_play->setEnabled(isPlayable);
    showPractice();
}

ListEntry PackDetails::entryFor(int level) const
{
    const Level &shown = m_pack->levels[level];
    return {tr("Level %L1").arg(level + 1),
            shown.isPlayable() ? PackWords::markedTitle(*m_pack, level) : tr("Nothing to break"),
            levelPicture(shown, m_pack->backdropOf(level)), !m_records.isReached(*m_pack, level)};
}

void PackDetails::showPractice()
{
    const int level = m_levels->currentIndex().row();
    if (level < 0)
        return;
    const bool isPlayable = m_pack->levels[level].isPlayable();
    const QString obstacle = isPlayable ? tr("Not reached yet") : tr("Nothing to break");
    m_practise->setEnabled(m_records.canPractise(*m_pack, level));
    m_practise->setText(m_practise->isEnabled() ? tr("Practise level %L1").arg(level + 1) : obstacle);
}

} // namespace ratcade::breakout
