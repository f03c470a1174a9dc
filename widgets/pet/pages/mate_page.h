#pragma once

#include "widgets/pet/pages/side_page.h"

namespace ratcade {
class AnimationClock;
class EntryField;
class PictureGrid;
class PictureView;
class SuggestionRow;
class Switcher;
} // namespace ratcade

namespace ratcade::pet {

class IntroductionView;

/// A mate is chosen and named at Randy's, and then introduced. It is paid for only once that is done.
class MatePage : public SidePage
{
    Q_OBJECT

public:
    MatePage(PetWorld &world, const AnimationClock &clock);

    /// Call it before each showing.
    void startOver();

protected:
    void showState() override;

private:
    /// The four plain breeds, and then the varieties that have been met.
    QList<RatProfile> kittens() const;
    void introduce(const QString &name);

    PictureView *m_counter;
    PictureGrid *m_kittens;
    Label *m_description;
    SuggestionRow *m_names;
    EntryField *m_entry;
    QWidget *m_store;
    IntroductionView *m_introduction;
    Switcher *m_steps;
    int m_chosen = 0;
    QString m_name; ///< Empty until the introduction.
};

} // namespace ratcade::pet
