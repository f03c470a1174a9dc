#pragma once

#include "widgets/pet/pages/side_page.h"

#include <variant>

class QTabBar;

namespace ratcade {
struct ListEntry;
class Overlay;
class PictureList;
class PictureView;
class QuestionPanel;
} // namespace ratcade

namespace ratcade::pet {

/// Things for the cage, clothes and larger cages, to buy and to sell.
class MarketPage : public SidePage
{
    Q_OBJECT

public:
    explicit MarketPage(PetWorld &world);

protected:
    void showState() override;
    void showEvent(QShowEvent *event) override;

private:
    using Ware = std::variant<ItemKind, Garment, CageSize>;

    /// What the open tab offers: what is new before what is owned, and the cheapest first.
    QList<Ware> wares() const;
    Ware chosenWare() const;
    bool owns(const Ware &ware) const;
    std::optional<Money> salePriceOf(const Ware &ware) const;
    ListEntry entryFor(const Ware &ware) const;
    QString noteOn(const Ware &ware) const;
    Picture previewOf(const Ware &ware) const;
    void showChosen();
    void trade();
    void sell();

    QTabBar *m_tabs;
    PictureList *m_list;
    PictureView *m_preview;
    Label *m_note;
    QPushButton *m_trade;
    QuestionPanel *m_question;
    QWidget *m_questionCard;
    Overlay *m_overlay;
    QList<Ware> m_wares;
};

} // namespace ratcade::pet
