#pragma once

#include "model/common/enum_table.h"
#include "model/pet/breeds.h"
#include "widgets/controls/view.h"

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::pet {

class Care;
class StatBar;

/// Who the rat is, how it is, and what it owns.
class StatusCard : public Card
{
    Q_OBJECT

public:
    explicit StatusCard(const Care &care, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    const Care &m_care;
    Label *m_name;
    Label *m_breed;
    Label *m_age;
    StatBar *m_hunger;
    StatBar *m_health;
    StatBar *m_happiness;
    StatBar *m_bond;
    EnumArray<MiniGame, PictureView *> m_toys{};
};

} // namespace ratcade::pet
