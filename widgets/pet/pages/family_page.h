#pragma once

#include "model/pet/play/play_session.h"
#include "widgets/pet/pages/side_page.h"

namespace ratcade {
class EntryField;
class Overlay;
class PictureButton;
class PictureGrid;
class PictureView;
class QuestionPanel;
} // namespace ratcade

namespace ratcade::pet {

/// The chosen rat's name, clothes and friendships, and the ways in and out of the household.
class FamilyPage : public SidePage
{
    Q_OBJECT

public:
    FamilyPage(PetWorld &world, PlaySession &session);

signals:
    void mateRequested();

protected:
    void showState() override;

private:
    void rename(const QString &name);
    void showWardrobe();
    QString friendships() const;
    QString obstacleToMate() const;

    PictureView *m_portrait;
    EntryField *m_name;
    PictureGrid *m_wardrobe;
    Label *m_friendships;
    PictureButton *m_adopt;
    PictureButton *m_retire;
    QuestionPanel *m_question;
    Overlay *m_overlay;
    QString m_shownName;
};

} // namespace ratcade::pet
