#pragma once

#include "model/rps/knockout.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class FittedLabel;
} // namespace ratcade

namespace ratcade::rps {

/// Who has won a bout, and which of two people was easier to read.
class BoutSummary : public Card
{
    Q_OBJECT

public:
    explicit BoutSummary(const Knockout &knockout, QWidget *parent = nullptr);

signals:
    void continued();
    void readingRequested(ratcade::rps::Side side);

protected:
    void refresh() final;
    void showEvent(QShowEvent *event) override;

private:
    QString comparison() const;

    const Knockout &m_knockout;
    FittedLabel *m_verdict;
    FittedLabel *m_comparison;
    QPushButton *m_continue;
    EnumArray<Side, QPushButton *> m_readings;
};

} // namespace ratcade::rps
