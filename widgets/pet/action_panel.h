#pragma once

#include "widgets/common/view.h"

namespace ratcade {
class Label;
class PictureButton;
} // namespace ratcade

namespace ratcade::pet {

class Care;

/// The four things to do with a day.
class ActionPanel : public View
{
    Q_OBJECT

public:
    explicit ActionPanel(const Care &care, QWidget *parent = nullptr);

signals:
    void feedRequested();
    void playRequested();
    void shopRequested();
    void restRequested();

protected:
    void refresh() final;

private:
    const Care &m_care;
    Label *m_mood;
    PictureButton *m_feed;
    PictureButton *m_play;
    PictureButton *m_shop;
    PictureButton *m_rest;
};

} // namespace ratcade::pet
