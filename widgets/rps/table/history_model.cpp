#include "widgets/rps/table/history_model.h"

#include "widgets/rps/throw_words.h"

namespace ratcade::rps {

void HistoryModel::setRounds(const QList<Round> &rounds)
{
    if (rounds.size() == m_rounds.size() + 1 && rounds.first(m_rounds.size()) == m_rounds) {
        beginInsertRows({}, 0, 0);
        m_rounds = rounds;
        endInsertRows();
    } else if (rounds != m_rounds) {
        beginResetModel();
        m_rounds = rounds;
        endResetModel();
    }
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
