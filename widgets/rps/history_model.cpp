#include "widgets/rps/history_model.h"

#include "model/rps/series.h"
#include "widgets/rps/throw_words.h"

namespace ratcade::rps {

HistoryModel::HistoryModel(const Series &series, QObject *parent)
    : QAbstractListModel(parent)
    , m_rounds(series.rounds())
{
    connect(&series, &Series::wasReset, this, [this, &series] {
        beginResetModel();
        m_rounds = series.rounds();
        endResetModel();
    });
    connect(&series, &Series::roundPlayed, this, [this](Round round) {
        beginInsertRows({}, 0, 0);
        m_rounds.append(round);
        endInsertRows();
    });
}

int HistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rounds.size());
}

QVariant HistoryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int number = rowCount() - index.row();
    const Round round = m_rounds[number - 1];
    using enum Outcome;
    using Verdicts = EnumMap<Outcome, QString>;
    switch (role) {
    case RoundRole:
        return QVariant::fromValue(round);
    case NumberRole:
        return number;
    case VerdictRole:
        //: One short word for how a game went for the player.
        return Verdicts{{Win, tr("Won")}, {Loss, tr("Lost")}, {Tie, tr("Tie")}}[round.outcome()];
    case Qt::DisplayRole:
    case Qt::ToolTipRole:
        //: %2 is a sentence such as "Rock smashes scissors."
        return Verdicts{{Win, tr("You won game %L1. %2")},
                        {Loss, tr("You lost game %L1. %2")},
                        {Tie, tr("Game %L1 was a tie. %2")}}[round.outcome()]
            .arg(number)
            .arg(ThrowWords::reason(round));
    default:
        return {};
    }
}

} // namespace ratcade::rps
