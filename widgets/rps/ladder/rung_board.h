#pragma once

#include "model/rps/ladder.h"
#include "widgets/controls/view.h"

namespace ratcade {
class PictureButton;
} // namespace ratcade

namespace ratcade::rps {

/// The twelve opponents, on a ladder that winds up from the bottom.
class RungBoard : public View
{
    Q_OBJECT

public:
    explicit RungBoard(const Ladder &ladder, QWidget *parent = nullptr);

    Character chosenCharacter() const { return Rungs[m_chosen]; }
    void choose(Character character);

signals:
    void choiceChanged();

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;

private:
    const Ladder &m_ladder;
    std::array<PictureButton *, RungCount> m_rungs{};
    int m_chosen = 0;
};

} // namespace ratcade::rps
