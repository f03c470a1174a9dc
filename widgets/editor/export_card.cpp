#include "widgets/editor/export_card.h"

#include "model/levels/foreign_folders.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/editor_words.h"
#include "widgets/theme/format.h"

#include <QDir>

namespace ratcade::editor {

using breakout::ForeignFormat;

namespace {

constexpr int CardWidth = 600;
constexpr double PictureShape = 2.2;
constexpr int NumbersPerEntry = 10;

Picture swapPicture(const Brush &from, const Brush &to)
{
    return [from, to](QPainter &painter, const QRectF &box) {
        const double side = box.width() * 0.4;
        const QRectF left(box.left(), box.top(), side, box.height());
        const QRectF right = left.translated(box.width() - side, 0);
        const bool isLeftToRight = painter.layoutDirection() != Qt::RightToLeft;
        brushPicture(from)(painter, isLeftToRight ? left : right);
        arrowPicture(Heading::Onward)(painter, box.adjusted(side + 2, 0, -side - 2, 0));
        brushPicture(to)(painter, isLeftToRight ? right : left);
    };
}

} // namespace

ExportCard::ExportCard(QWidget *parent)
    : ClosableCard(parent)
    , m_title(new Label(TextStyle::Heading))
    , m_summary(named("exportSummary", new Label))
    , m_losses(
          named("exportLosses", new PictureList([this](int row) { return m_entries.value(row); }, 2, PictureShape)))
    , m_placeHint(new Label(TextStyle::Caption, Tone::Muted))
    , m_place(named("exportPlace", new Label(TextStyle::Caption)))
    , m_accept(makeButton("exportAccept", ButtonRole::Primary))
    , m_cancel(makeButton("exportCancel"))
{
    followScale(this, [this] { setFixedWidth(scaledWithText(CardWidth)); });
    setLayout(column(
        {m_title, m_summary, {m_losses, 1}, column({m_placeHint, m_place}, 0), row({Stretch(), m_accept, m_cancel})}));
    connect(m_accept, &QPushButton::clicked, this, &ExportCard::accepted);
    connect(m_cancel, &QPushButton::clicked, this, &ExportCard::closed);
}

void ExportCard::setConversion(const breakout::Conversion &conversion)
{
    m_conversion = conversion;
    m_deadEnds = deadEndsIn(conversion);
    setFirstFocus(this, conversion.levels.isEmpty() || m_deadEnds.contains(DeadEnd::Certain) ? m_cancel : m_accept);
    announce(*this, {m_title, m_summary});
    refresh();
}

void ExportCard::refresh()
{
    m_entries = deadEndEntries();
    for (auto loss = m_conversion.losses.cbegin(); loss != m_conversion.losses.cend(); ++loss)
        m_entries.append({EditorWords::loss(loss.key(), m_conversion.format),
                          tr("This concerns %Ln level(s).", nullptr, loss.value()), paintWarningSign});
    const auto addSwaps = [this](const auto &swaps) {
        for (auto swap = swaps.cbegin(); swap != swaps.cend(); ++swap) {
            const Brush from = Brush::of(swap.key());
            const Brush to = Brush::of(swap.value());
            m_entries.append({EditorWords::of(from).name,
                              to.brick || to.drop ? tr("It is replaced by “%1”.").arg(EditorWords::of(to).name)
                                                  : tr("It is left out."),
                              swapPicture(from, to)});
        }
    };
    addSwaps(m_conversion.swappedBricks);
    addSwaps(m_conversion.swappedDrops);

    //: %1 is the name of another game.
    m_title->setText(tr("Export for %1").arg(EditorWords::nameOf(m_conversion.format)));
    m_summary->setText(summary());
    m_summary->setTone(m_deadEnds.isEmpty() ? Tone::Normal : Tone::Bad);
    showPlace();
    m_losses->setAccessibleName(tr("Differences"));
    m_losses->showRows(m_entries.size());
    m_losses->setVisible(!m_entries.isEmpty());
    m_accept->setText(tr("Export…"));
    m_accept->setVisible(!m_conversion.levels.isEmpty());
    m_cancel->setText(tr("Cancel"));
}

QList<ListEntry> ExportCard::deadEndEntries() const
{
    QList<ListEntry> entries;
    for (auto kind = m_deadEnds.cbegin(); kind != m_deadEnds.cend(); ++kind) {
        QStringList numbers;
        for (const int level : *kind)
            numbers.append(Format::number(level + 1));
        for (qsizetype first = 0; first < numbers.size(); first += NumbersPerEntry) {
            //: %1 is a list of one or more level numbers.
            const QString levels =
                tr("Level numbers: %1").arg(QLocale().createSeparatedList(numbers.mid(first, NumbersPerEntry)));
            entries.append({EditorWords::deadEnd(kind.key(), m_conversion.format), levels, paintWarningSign});
        }
    }
    return entries;
}

QString ExportCard::summary() const
{
    if (m_conversion.levels.isEmpty())
        return tr("There is nothing to export: no level has a brick to break.");
    if (!m_deadEnds.isEmpty())
        return tr("Players can get stuck in that game, where no rat helps. Your own pack stays as it is.");
    if (m_entries.isEmpty())
        return tr("Every level fits as it is.");
    return tr("That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it "
              "is.");
}

void ExportCard::showPlace()
{
    const ForeignFormat format = m_conversion.format;
    const QString existing = exportFolderOf(format);
    const QDir folder(existing.isEmpty() ? userFoldersOf(format).constFirst() : existing);
    if (format == ForeignFormat::KBreakout) {
        m_placeHint->setText(tr("KBreakout plays only this file, in place of its own levels:"));
        m_place->setText(Format::path(folder.filePath(fileNameFor(format, {}))));
    } else {
        m_placeHint->setText(tr("The file’s name becomes the pack’s title. LBreakout looks in this folder:"));
        m_place->setText(Format::path(folder.path()));
    }
    for (Label *label : {m_placeHint, m_place})
        label->setVisible(!m_conversion.levels.isEmpty());
}

} // namespace ratcade::editor
