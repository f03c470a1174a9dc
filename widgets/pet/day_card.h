#pragma once

#include "widgets/controls/view.h"

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::pet {

class Care;

/// What the last day's action did, and where the money went.
class DayCard : public Card
{
    Q_OBJECT

public:
    explicit DayCard(const Care &care, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    /// A line of the day's account. It is hidden while its amount is nothing.
    struct Entry
    {
        Label *name;
        Label *amount;
    };

    QString headline() const;

    const Care &m_care;
    Label *m_headline;
    Entry m_cost;
    Entry m_prize;
    Entry m_bedding;
    Entry m_treat;
    Entry m_furnishings;
    PictureView *m_picture;
};

} // namespace ratcade::pet
