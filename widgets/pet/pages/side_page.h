#pragma once

#include "model/pet/pet_world.h"
#include "widgets/controls/closable_card.h"
#include "widgets/controls/layouts.h"

class QPushButton;

namespace ratcade {
class Label;
}

namespace ratcade::pet {

/// A page that takes the place of the dashboard: a heading, and a button that leads back, as Esc does.
class SidePage : public ClosableCard
{
    Q_OBJECT

protected:
    /// The title and the button are named \a name with "Title" and "Leave" after it.
    SidePage(PetWorld &world, const QString &name);

    /// Call it once. \a tabs, if there are any, stand in place of the title.
    void setBody(LayoutPart body, QWidget *tabs = nullptr);
    void setTitle(const QString &title);
    /// Sets every text and state. It runs only while the page is on show and there is a rat.
    virtual void showState() = 0;

    PetWorld &world() const { return m_world; }
    Care &care() const { return m_world.care(); }
    const Rat &rat() const { return *m_world.care().rat(); }

    void refresh() final;
    void showEvent(QShowEvent *event) override;

private:
    PetWorld &m_world;
    Label *m_title;
    QPushButton *m_leave;
};

} // namespace ratcade::pet
