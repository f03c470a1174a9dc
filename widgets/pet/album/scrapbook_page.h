#pragma once

#include "widgets/art/painting.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureList;
class PictureView;
} // namespace ratcade

namespace ratcade::pet {

class Care;
struct KeptStory;

/// Every story told, the latest first, to read again and to copy.
class ScrapbookPage : public View
{
    Q_OBJECT

public:
    explicit ScrapbookPage(const Care &care, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    const KeptStory &storyAt(int row) const;
    Picture pictureAt(int row) const;
    void showStory();
    void copyStory();

    const Care &m_care;
    PictureList *m_list;
    QWidget *m_reader;
    PictureView *m_picture;
    Label *m_title;
    Label *m_text;
    QPushButton *m_copy;
};

} // namespace ratcade::pet
