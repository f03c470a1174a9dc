#pragma once

#include "model/rps/knockout.h"
#include "widgets/controls/view.h"

namespace ratcade {
class FittedLabel;
class PictureButton;
} // namespace ratcade

namespace ratcade::rps {

/// Takes the throws of one person or of two, and shows neither.
///
/// Each has three keys, which press no button. With the mouse they take turns, and the buttons are shuffled for the
/// first, or the pointer would stay behind on that throw.
class HiddenThrowPanel : public View
{
    Q_OBJECT

public:
    HiddenThrowPanel(Knockout &knockout, Seed seed);

    /// Requires that the knock-out has started.
    void showTurn();

protected:
    void refresh() final;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool isBetweenPeople() const;
    Side sideWithMouse() const;

    Knockout &m_knockout;
    Random m_random;
    std::array<Throw, AllThrows.size()> m_order = AllThrows;
    std::array<PictureButton *, AllThrows.size()> m_buttons{};
    FittedLabel *m_prompt;
    EnumArray<Side, FittedLabel *> m_keys;
};

} // namespace ratcade::rps
