#pragma once

#include "model/pet/life/cage_life.h"
#include "widgets/controls/view.h"
#include "widgets/pet/scene/cage_scene.h"

namespace ratcade {
class AnimationClock;
class Ticker;
class Transition;
} // namespace ratcade

namespace ratcade::pet {

class CageTool;

/// The way that an arrow key points, as a unit vector. The cage is not mirrored in any language.
std::optional<QPointF> directionOf(const QKeyEvent &key);

/// The living cage. It shows the scene, runs its frames while it can be seen, and turns the pointer and keys into
/// requests.
class CageView : public View
{
    Q_OBJECT

public:
    CageView(const Care &care, CageLife &life, const AnimationClock &clock, QWidget *parent = nullptr);

    const CageSimulation &simulation() const { return m_life.simulation(); }
    const CageScene &scene() const { return m_scene; }
    /// In this widget's coordinates, the frontmost first.
    QList<Hotspot> hotspots() const;

    QPointF toScene(QPointF position) const { return sceneTransform().inverted().map(position); }
    QPointF fromScene(QPointF point) const { return sceneTransform().map(point); }

    /// Until it is set to null, \a tool gets the pointer and the keys.
    void setTool(CageTool *tool);
    bool hasTool() const { return m_tool != nullptr; }
    /// As of a camera.
    void flash();

    QSize minimumSizeHint() const override;

signals:
    void bowlClicked();
    void toyClicked(ratcade::pet::Toy toy);
    void ratClicked(ratcade::pet::RatId id);
    void stroked(ratcade::pet::RatId id);

protected:
    void refresh() final;
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    QTransform sceneTransform() const;
    QRectF visibleScene() const;
    std::optional<Hotspot> hotspotAt(QPointF position) const;
    QString toolTipFor(const Hotspot &hotspot) const;
    /// What can be used besides the rats, from left to right.
    QList<Hotspot> things() const;
    std::optional<Hotspot> chosenThing() const;
    void stepThroughThings(int step);
    void use(const Hotspot &hotspot);
    void stroke(RatId id);
    void showFrame(double seconds);
    void paintFrame(QPainter &painter, const QRect &dirty) const;

    const Care &m_care;
    CageLife &m_life;
    CageScene m_scene;
    Ticker *m_ticker;
    Transition *m_flash;
    CageTool *m_tool = nullptr;
    bool m_wasNight = false;
    QPointF m_lastPointer;
    double m_strokeLength = 0;
    int m_chosenThing = 0; ///< Where the arrow keys have led: 0 for the rat, or a place in things() from 1.
};

} // namespace ratcade::pet
