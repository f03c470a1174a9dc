#pragma once

#include <QWidget>

#include <functional>

namespace ratcade {

class Label;

/// A short note that floats over a page and points at something. Clicks go through it.
class Bubble : public QWidget
{
    Q_OBJECT

public:
    /// A note that lies Within the top of its target points at nothing.
    enum class Side { Above, Below, Within };

    /// Its label is named \a name. It starts out hidden.
    Bubble(const char *name, QWidget *parent);

    /// Shows \a text on one \a side of \a target, a rectangle in the parent's coordinates. It stays between the left
    /// and right of \a lane, or of the parent if that is null.
    void showAt(const QString &text, const QRect &target, Side side, QRect lane = {});

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Label *m_label;
    Side m_side = Side::Above;
    int m_tailX = 0;
};

} // namespace ratcade
