#pragma once

#include "widgets/controls/view.h"

class QBoxLayout;
class QPushButton;

namespace ratcade {
class Label;
}

namespace ratcade::pet {

/// The frame of a shop or a mini-game: a title, and a button that leaves it, as Esc does.
class ActivityPanel : public View
{
    Q_OBJECT

signals:
    void leaveRequested();

protected:
    /// The title and the button are named \a name with "Title" and "Leave" after it.
    explicit ActivityPanel(const QString &name);

    /// Call it once.
    void setBody(QBoxLayout *body);
    void setHeader(const QString &title, const QString &leave);
    void keyPressEvent(QKeyEvent *event) override;

private:
    Label *m_title;
    QPushButton *m_leave;
};

} // namespace ratcade::pet
