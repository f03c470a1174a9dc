#pragma once

#include "widgets/art/painting.h"
#include "widgets/controls/button.h"

namespace ratcade::editor {

/// A checkable button with a small picture above its word, so that four fit side by side in the side panel.
class PictureTab : public Button
{
    Q_OBJECT

public:
    explicit PictureTab(Picture picture, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    /// Its word can shrink a little.
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QSize sizeWithWord(double share) const;

    Picture m_picture;
};

} // namespace ratcade::editor
