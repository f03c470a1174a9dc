#pragma once

#include "model/pet/life/cage_life.h"
#include "widgets/pet/activity_panel.h"
#include "widgets/pet/cage_tool.h"

class QButtonGroup;

namespace ratcade {
class PictureButton;
}

namespace ratcade::pet {

class CageView;

/// The toys to play with by hand. While it is on show, the pointer or the arrow keys move the chosen one in the cage.
class HandPlayPanel : public ActivityPanel, private CageTool
{
    Q_OBJECT

public:
    HandPlayPanel(CageLife &life, CageView &cage);

signals:
    void lessonsRequested();

protected:
    void refresh() final;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QString instructions() const override;
    void pointAt(QPointF point) override;
    void press(QPointF point) override;
    void release(QPointF point) override;
    bool useKey(const QKeyEvent &key) override;

    QString headline() const;

    CageLife &m_life;
    CageView &m_cage;
    EnumArray<HandToy, PictureButton *> m_toys{};
    PictureButton *m_lessons;
    HandToy m_toy = HandToy::Feather;
};

} // namespace ratcade::pet
