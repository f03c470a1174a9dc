#pragma once

#include "widgets/pet/pages/side_page.h"

class QTabBar;

namespace ratcade {
struct ListEntry;
class PictureList;
} // namespace ratcade

namespace ratcade::pet {

/// The varieties and the surprises that have been met, and a hint for each that has not.
class BookPage : public SidePage
{
    Q_OBJECT

public:
    explicit BookPage(PetWorld &world);

protected:
    void showState() override;

private:
    ListEntry entryFor(Variety variety) const;
    ListEntry entryFor(Surprise surprise) const;
    static QString hintFor(const Occasion &occasion);

    QTabBar *m_tabs;
    PictureList *m_varieties;
    PictureList *m_surprises;
    QList<Surprise> m_order; ///< Those that have been seen come first.
};

} // namespace ratcade::pet
