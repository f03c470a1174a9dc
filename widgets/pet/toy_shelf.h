#pragma once

#include "model/pet/breeds.h"
#include "widgets/pet/activity_panel.h"

namespace ratcade {
class PictureButton;
}

namespace ratcade::pet {

class Care;

/// The breed's three toys, to buy or to play with.
class ToyShelf : public ActivityPanel
{
    Q_OBJECT

public:
    enum class Purpose { Buy, Play };

    ToyShelf(const Care &care, Purpose purpose);

signals:
    void chosen(ratcade::pet::Toy toy);

protected:
    void refresh() final;

private:
    const Care &m_care;
    Purpose m_purpose;
    std::array<PictureButton *, ToysPerBreed> m_buttons{};
};

} // namespace ratcade::pet
