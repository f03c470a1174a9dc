#pragma once

#include "widgets/pet/pages/side_page.h"
#include "widgets/pet/pictures/vignette.h"

namespace ratcade {
class AnimationClock;
class PictureButton;
class PictureView;
class Transition;
} // namespace ratcade

namespace ratcade::pet {

/// The three disciplines with the rosettes won in each, and the stage on which the judge decides.
class ShowsPage : public SidePage
{
    Q_OBJECT

public:
    ShowsPage(PetWorld &world, const AnimationClock &clock);

protected:
    void showState() override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Entry
    {
        Discipline discipline;
        ShowClass showClass;
        bool hasWon;
    };

    void enter(Discipline discipline);
    QString captionFor(Discipline discipline) const;
    QString verdict() const;
    void paintStage(const Sketch &sketch) const;
    static QString nameOf(ShowClass showClass);

    PictureView *m_stage;
    Transition *m_judging;
    Label *m_verdict;
    EnumArray<Discipline, PictureButton *> m_disciplines{};
    std::optional<Entry> m_entry;
};

} // namespace ratcade::pet
