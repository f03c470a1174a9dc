#include "widgets/breakout/lobby/runs_page.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/art/mode_symbols.h"
#include "widgets/breakout/art/upgrade_painter.h"
#include "widgets/breakout/lobby/difficulty_picker.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_button.h"
#include "widgets/controls/picture_list.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

Picture symbolOf(Made kind)
{
    return EnumMap<Made, Picture>{{Made::Midnight, paintMidnightSymbol},
                                  {Made::Daily, paintDailySymbol},
                                  {Made::Endless, paintEndlessSymbol},
                                  {Made::Mix, paintMixSymbol}}[kind];
}

/// The run's symbol, and then as many of its upgrades as fit.
Picture pictureOf(const PastRun &run)
{
    return [run](QPainter &painter, const QRectF &box) {
        const double side = box.height();
        (run.standing.hasWon ? Picture(paintTrophy) : symbolOf(run.kind))(painter, {box.topLeft(), QSizeF(side, side)});
        for (int index = 0; const Upgrade upgrade : EnumValues<Upgrade>) {
            const int column = index / 2;
            const QRectF place(box.left() + side * (1.1 + column * 0.5), box.top() + index % 2 * side / 2, side / 2,
                               side / 2);
            if (run.standing.loadout[upgrade] > 0 && place.right() <= box.right() + 1) {
                upgradePicture(upgrade)(painter, place);
                ++index;
            }
        }
    };
}

PackPointer packCalled(Made kind)
{
    return std::make_shared<const Pack>(Pack{.id = keyOf(MadeIds, kind)});
}

} // namespace

RunsPage::RunsPage(BreakoutModes &modes)
    : LobbyPage(modes)
    , m_history(named(
          "pastRuns",
          new PictureList(
              [&modes](int row) {
                  const PastRun run = modes.records.pastRuns().value(row);
                  QStringList facts{run.standing.hasWon ? tr("Finished!") : ModeWords::level({}, run.standing.level),
                                    QLocale().toString(run.date, QLocale::ShortFormat),
                                    run.name.isEmpty() ? QString() : Format::isolated(run.name)};
                  facts.removeAll(QString());
                  return ListEntry{ModeWords::of(run.kind).name + u" · "_s + Format::number(run.standing.score),
                                   facts.join(u" · "_s), pictureOf(run)};
              },
              2, 3.2)))
{
    QBoxLayout *kinds = row({}, Gap / 2);
    for (const Made kind : EnumValues<Made>) {
        PictureButton *button = m_kinds[kind] = new PictureButton(3);
        button->setObjectName(keyOf(MadeIds, kind) + u"Run"_s);
        button->setPicture(symbolOf(kind));
        m_scores[kind] = makeButton("", paintTrophy);
        m_scores[kind]->setObjectName(keyOf(MadeIds, kind) + u"Scores"_s);
        kinds->addLayout(column({{button, 1}, m_scores[kind]}, Gap / 2), 1);
        connect(button, &QPushButton::clicked, this, [this, kind] {
            if (const PackPointer pack = this->modes().freshPack(kind))
                emit playRequested(pack, 0);
        });
        connect(m_scores[kind], &QPushButton::clicked, this, [this, kind] { emit scoresRequested(packCalled(kind)); });
    }
    m_history->setMinimumHeight(1);
    m_history->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setLayout(column({{kinds, 1}, new DifficultyPicker(modes.choices), {m_history, 1}}, Gap / 2));
    setFirstFocus(this, m_kinds[Made::Midnight]);
    connect(&modes.catalogue, &Catalogue::changed, this, &RunsPage::refresh);
    modes.catalogue.startReading();
}

void RunsPage::refresh()
{
    const bool hasPacks = modes().catalogue.isReading() || !modes().catalogue.installedPaths().isEmpty();
    for (const Made kind : EnumValues<Made>) {
        const bool isOffered = kind != Made::Mix || hasPacks;
        m_kinds[kind]->setText(ModeWords::of(kind).name);
        m_kinds[kind]->setCaption(isOffered ? captionOf(kind) : tr("No packs are installed."));
        m_kinds[kind]->setEnabled(isOffered);
        m_scores[kind]->setText(tr("Top ten"));
        describe(m_scores[kind], tr("Top ten"), ModeWords::of(kind).name);
    }
    m_history->setAccessibleName(tr("Earlier runs"));
    m_history->setFocusPolicy(modes().records.pastRuns().isEmpty() ? Qt::NoFocus : Qt::StrongFocus);
    m_history->showRows(static_cast<int>(modes().records.pastRuns().size()), tr("Your runs will be listed here."));
}

QString RunsPage::captionOf(Made kind) const
{
    const auto game = modes().gameIn(*packCalled(kind));
    const bool isFromAnotherDay =
        game && kind == Made::Daily && game->recipe.seed != dailySeed(modes().records.today());
    return game && !isFromAnotherDay ? tr("Continue: %1").arg(ModeWords::level({}, game->level))
                                     : ModeWords::of(kind).meaning;
}

} // namespace ratcade::breakout
