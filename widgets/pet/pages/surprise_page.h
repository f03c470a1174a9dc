#pragma once

#include "widgets/pet/pages/side_page.h"

namespace ratcade {
class PictureView;
}

namespace ratcade::pet {

/// Opens the surprise that is waiting, takes the player's answer, and tells what came of it.
class SurprisePage : public SidePage
{
    Q_OBJECT

public:
    explicit SurprisePage(PetWorld &world);

    /// Call it before each showing.
    void openNext();

protected:
    void showState() override;

private:
    struct Result
    {
        Surprise surprise;
        Surprises::Answer answer;
        std::optional<Gift> gift;
    };

    void answer(Surprises::Answer answer);
    void showSurprise(Surprise surprise);
    void showNothingWaiting();

    PictureView *m_picture;
    Label *m_story;
    PictureView *m_giftPicture;
    Label *m_gift;
    EnumArray<Surprises::Answer, QPushButton *> m_answers{};
    std::optional<Result> m_result;
};

} // namespace ratcade::pet
