#pragma once

#include "widgets/controls/view.h"

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::pet {

class Care;
class PetWorld;

/// What the last day's action did, where the money went, and what to look forward to.
class DayCard : public Card
{
    Q_OBJECT

public:
    explicit DayCard(PetWorld &world, QWidget *parent = nullptr);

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

    PetWorld &m_world;
    const Care &m_care;
    Label *m_headline;
    Entry m_cost;
    Entry m_prize;
    Entry m_bedding;
    Entry m_treat;
    Entry m_furnishings;
    Entry m_strokes;
    PictureView *m_picture;
    Label *m_goal;
};

} // namespace ratcade::pet
