#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureButton;
} // namespace ratcade

namespace ratcade::pet {

class Care;

/// The four things to do with a day, and the smaller things under them.
class ActionPanel : public View
{
    Q_OBJECT

public:
    explicit ActionPanel(const Care &care, QWidget *parent = nullptr);

    PictureButton *shopButton() const { return m_shop; }
    PictureButton *playButton() const { return m_play; }

signals:
    void feedRequested();
    void playRequested();
    void shopRequested();
    void restRequested();
    void treatsRequested();
    void tricksRequested();
    void furnishingsRequested();
    void vetRequested();

protected:
    void refresh() final;

private:
    const Care &m_care;
    Label *m_mood;
    PictureButton *m_feed;
    PictureButton *m_play;
    PictureButton *m_shop;
    PictureButton *m_rest;
    QPushButton *m_treats;
    QPushButton *m_tricks;
    QPushButton *m_furnishings;
    QPushButton *m_vet;
};

} // namespace ratcade::pet
