#pragma once

#include "model/pet/home/photos.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
class Overlay;
class QuestionPanel;
} // namespace ratcade

namespace ratcade::pet {

class PhotoSpread;

/// The photos, to leaf through, to save as PNG and to remove.
class PhotoPage : public View
{
    Q_OBJECT

public:
    static constexpr int SavedWidth = 2000;

    explicit PhotoPage(Photos &photos, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    void save();
    void report(Wording note);

    Photos &m_photos;
    PhotoSpread *m_spread;
    QPushButton *m_back;
    QPushButton *m_onward;
    Label *m_noteLabel;
    QPushButton *m_save;
    QPushButton *m_remove;
    QuestionPanel *m_question;
    Overlay *m_overlay;
    Wording m_note;
};

} // namespace ratcade::pet
