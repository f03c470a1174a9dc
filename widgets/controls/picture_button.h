#pragma once

#include "widgets/controls/illustrated_button.h"
#include "widgets/controls/view.h"
#include "widgets/theme/theme.h"

namespace ratcade {

/// A large button: a picture, its text below, and a caption that gives a price or says why it cannot be used.
class PictureButton : public IllustratedButton
{
    Q_OBJECT

public:
    /// Keeps room for \a captionLines, so that the pictures in a row are the same size.
    explicit PictureButton(int captionLines, QWidget *parent = nullptr);

    const QString &caption() const { return m_caption; }
    void setCaption(const QString &caption);
    /// Shows the key that presses this button.
    void setKeyHint(const QString &key);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    QRectF pictureBox() const override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF innerBox() const;
    int titleHeight() const;
    int captionHeight() const;

    QString m_caption;
    QString m_keyHint;
    int m_captionLines;
};

/// Just a picture. Screen readers pass over it unless it has an accessible name.
class PictureView : public View
{
    Q_OBJECT

public:
    explicit PictureView(Picture picture = {}, QWidget *parent = nullptr);

    void setPicture(Picture picture);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Picture m_picture;
};

} // namespace ratcade
