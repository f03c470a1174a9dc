#pragma once

#include "model/rps/throw.h"

#include <QAbstractListModel>

namespace ratcade::rps {

/// The games of a series, the latest first. Each reads as a sentence, for screen readers and tooltips.
class HistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { RoundRole = Qt::UserRole, NumberRole, VerdictRole };

    using QAbstractListModel::QAbstractListModel;

    /// Views keep their place if \a rounds only adds one.
    void setRounds(const QList<Round> &rounds);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<Round> m_rounds;
};

} // namespace ratcade::rps
