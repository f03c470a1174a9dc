#include "widgets/rps/table/history_card.h"

#include "model/common/enum_table.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/rps/table/history_model.h"
#include "widgets/theme/format.h"

#include <QListView>
#include <QStyledItemDelegate>

namespace ratcade::rps {
namespace {

constexpr int RowHeight = 40;
constexpr int NumberWidth = 32;
constexpr int HandWidth = 32;

/// A game as its number, both hands and a word for the result.
class RoundDelegate : public QStyledItemDelegate
{
public:
    RoundDelegate(const HandLook &farHand, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_farHand(farHand)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return symbolSize(QSize(NumberWidth + 2 * HandWidth, RowHeight));
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = Theme::of(option.palette);
        const auto round = index.data(HistoryModel::RoundRole).value<Round>();
        const QColor tone = EnumMap<Outcome, QColor>{
            {Outcome::Win, theme.good}, {Outcome::Loss, theme.bad}, {Outcome::Tie, theme.muted}}[round.outcome()];
        const QRect box = option.rect.marginsRemoved(scaled(QMargins(1, 2, 1, 2)));
        const auto cell = [&](int left, int width) {
            return QStyle::visualRect(option.direction, box, {box.left() + left, box.top(), width, box.height()});
        };

        const int number = symbolSize(NumberWidth);
        const int hand = symbolSize(HandWidth);
        const PainterScope scope(*painter);
        painter->fillPath(roundedBox(box, scaled(8.0)), mix(theme.card, tone, 0.1));
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->strokePath(roundedBox(box, scaled(8.0)), QPen(theme.ink, scaled(1.5), Qt::DotLine));
        paintText(*painter, cell(2, number - 2), Qt::AlignCenter,
                  Format::number(index.data(HistoryModel::NumberRole).toInt()), fontFor(TextStyle::Caption),
                  theme.muted);
        paintHand(*painter, cell(number, hand), round.player, HandLook::player());
        paintHand(*painter, cell(number + hand, hand), round.opponent, m_farHand);
        const int verdictLeft = number + 2 * hand + scaled(4);
        paintText(*painter, cell(verdictLeft, box.width() - verdictLeft - scaled(4)), Qt::AlignCenter,
                  index.data(HistoryModel::VerdictRole).toString(), fontFor(TextStyle::Strong), tone);
    }

private:
    const HandLook &m_farHand;
};

} // namespace

HistoryCard::HistoryCard(QWidget *parent)
    : Card(parent)
    , m_model(new HistoryModel(this))
    , m_title(new Label(TextStyle::Heading))
    , m_emptyNote(new Label(TextStyle::Body, Tone::Muted))
    , m_list(named("history", new QListView))
{
    m_list->setModel(m_model);
    m_list->setItemDelegate(new RoundDelegate(m_farHand, this));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column({m_title, m_emptyNote, {m_list, 1}}));
}

void HistoryCard::setScene(const TableScene &scene)
{
    m_farHand = scene.seats[Side::Far].hand;
    m_model->setRounds(scene.rounds);
    refresh();
}

void HistoryCard::refresh()
{
    m_title->setText(tr("History"));
    m_list->setAccessibleName(m_title->text());
    m_emptyNote->setText(tr("Your opponent has chosen. The throw lies face down until you make yours."));
    // A click here must not take the number keys away from the throws.
    m_list->setFocusPolicy(m_model->rowCount() > 0 ? Qt::TabFocus : Qt::NoFocus);
    m_emptyNote->setVisible(m_model->rowCount() == 0);
}

} // namespace ratcade::rps
