#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "widgets/controls/view.h"

namespace ratcade {
class Label;
class PictureButton;
} // namespace ratcade

namespace ratcade::breakout {

/// The choice of an upgrade between two levels of a run.
class UpgradeCard : public Card
{
    Q_OBJECT

public:
    explicit UpgradeCard(ArcadeGame &game);

protected:
    void refresh() final;
    void showEvent(QShowEvent *event) override;

private:
    const ArcadeGame &m_game;
    Label *m_title;
    std::array<PictureButton *, ArcadeGame::OffersAtOnce> m_offers{};
};

} // namespace ratcade::breakout
