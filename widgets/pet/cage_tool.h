#pragma once

#include <QPointF>
#include <QString>

class QKeyEvent;
class QPainter;

namespace ratcade::pet {

/// Takes the pointer and the keys of a CageView over. Points are in scene units.
class CageTool
{
public:
    virtual ~CageTool() = default;

    /// How to use it with the keys, for screen readers.
    virtual QString instructions() const = 0;
    virtual void pointAt(QPointF point) = 0;
    virtual void press(QPointF point) = 0;
    virtual void release(QPointF point) = 0;
    /// Returns whether the key was for this tool.
    virtual bool useKey(const QKeyEvent &key) = 0;
    /// Over the scene.
    virtual void paintOver(QPainter & /*painter*/) const {}
};

} // namespace ratcade::pet
