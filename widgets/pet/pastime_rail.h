#pragma once

#include "model/pet/pet_world.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade::pet {

enum class Pastime { Surprise, Family, Photo, HandPlay, Arrange, Market, Book, Course, Shows };

/// The buttons beside the cage. They appear one by one, and the next one says when it will.
class PastimeRail : public View
{
    Q_OBJECT

public:
    explicit PastimeRail(PetWorld &world, QWidget *parent = nullptr);

    /// While the tray awaits an answer or holds a game, only a photo can be taken.
    void setBusy(bool isBusy);

signals:
    void chosen(ratcade::pet::Pastime pastime);

protected:
    void refresh() final;

private:
    QString obstacleTo(Pastime pastime) const;

    PetWorld &m_world;
    EnumArray<Pastime, QPushButton *> m_buttons{};
    bool m_isBusy = false;
};

} // namespace ratcade::pet
