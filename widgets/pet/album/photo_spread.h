#pragma once

#include "model/pet/home/photos.h"
#include "widgets/art/sprite_cache.h"
#include "widgets/controls/view.h"

namespace ratcade::pet {

/// An open album with photos on its two pages, the latest first. A click or the arrow keys choose one.
class PhotoSpread : public View
{
    Q_OBJECT

public:
    explicit PhotoSpread(const Photos &photos, QWidget *parent = nullptr);

    /// Its index in Photos::all(), or empty if there is none.
    std::optional<qsizetype> chosen() const;
    bool canTurn(int pages) const;
    void turn(int pages);

signals:
    void chosenChanged();

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    int photosPerSpread() const;
    qsizetype firstOnSpread() const { return m_place - m_place % photosPerSpread(); }
    QRectF pageRect(int side) const;
    QRectF slotRect(int slot) const;
    const Photo &photoAt(qsizetype place) const { return m_photos.all().crbegin()[place]; }
    QString captionOf(const Photo &photo) const;
    void choose(qsizetype place);
    void paintBook(QPainter &painter) const;
    void paintPrint(QPainter &painter, int slot);

    const Photos &m_photos;
    SpriteCache m_prints;
    qsizetype m_place = 0; ///< Of the chosen photo, from the latest.
};

} // namespace ratcade::pet
