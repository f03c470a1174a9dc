#pragma once

#include "model/rps/throw.h"

#include <QAbstractListModel>

namespace ratcade::rps {

class Series;

/// The games of a series, the latest first. Each reads as a sentence, for screen readers and tooltips.
class HistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { RoundRole = Qt::UserRole, NumberRole, VerdictRole };

    explicit HistoryModel(const Series &series, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<Round> m_rounds; ///< A copy, since rows may only change between begin and end calls.
};

} // namespace ratcade::rps
