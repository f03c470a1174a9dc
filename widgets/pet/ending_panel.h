#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::pet {

class Care;

/// How the rat's game ended, and the way back to the store.
class EndingPanel : public Card
{
    Q_OBJECT

public:
    explicit EndingPanel(const Care &care, QWidget *parent = nullptr);

signals:
    void storeRequested();
    void albumRequested();

protected:
    void refresh() final;
    void showEvent(QShowEvent *event) override;

private:
    const Care &m_care;
    PictureView *m_picture;
    Label *m_title;
    Label *m_story;
    Label *m_days;
    QPushButton *m_adopt;
    QPushButton *m_album;
};

} // namespace ratcade::pet
