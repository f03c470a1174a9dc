#pragma once

#include "model/pet/home/home.h"
#include "widgets/pet/activity_panel.h"
#include "widgets/pet/cage_tool.h"

namespace ratcade {
class FittedLabel;
class PictureGrid;
} // namespace ratcade

namespace ratcade::pet {

class CageView;

/// Lists all that the player owns. While it is on show, things in the cage can be dragged about, down into the list
/// and back up, or moved with the arrow keys.
class ArrangePanel : public ActivityPanel, private CageTool
{
    Q_OBJECT

public:
    ArrangePanel(Home &home, CageView &cage);

signals:
    void marketRequested();

protected:
    void refresh() final;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// An item on its way, and where it would go if it were let go now.
    struct Drag
    {
        QPointF grip; ///< From the item's spot to the pointer.
        std::optional<Spot> target;
        bool hasMoved = false;
    };

    QString instructions() const override;
    void pointAt(QPointF point) override;
    void press(QPointF point) override;
    void release(QPointF point) override;
    bool useKey(const QKeyEvent &key) override;
    void paintOver(QPainter &painter) const override;

    bool isBelowCage(QPointF point) const;
    std::optional<Item> itemAt(QPointF point) const;
    void select(std::optional<ItemKind> kind);
    void selectNext(int step);
    void storeOrPutOut();
    void tellPlace();

    Home &m_home;
    CageView &m_cage;
    PictureGrid *m_items;
    FittedLabel *m_hint;
    QPushButton *m_toggle;
    QPushButton *m_market;
    std::optional<ItemKind> m_selected;
    std::optional<Drag> m_drag;
    bool m_foundNoRoom = false;
};

} // namespace ratcade::pet
