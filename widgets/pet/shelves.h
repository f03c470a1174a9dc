#pragma once

#include "model/pet/care.h"
#include "widgets/art/painting.h"
#include "widgets/pet/activity_panel.h"

namespace ratcade {
class PictureButton;
}

namespace ratcade::pet {

/// A row of things to choose from. One that cannot be chosen says why.
class Shelf : public ActivityPanel
{
    Q_OBJECT

public:
    PictureButton *middleButton() const { return m_buttons.at(m_buttons.size() / 2); }

signals:
    /// \a index is the item's place on the shelf, which is also its place in its table.
    void chosen(int index);

protected:
    struct Item
    {
        QString name;
        Picture picture;
        QString caption;
        bool isAvailable = true;
    };

    /// The buttons are named \a name with their index after it.
    Shelf(const Care &care, const QString &name, int count, int captionLines);

    /// These require a rat.
    virtual QString title() const = 0;
    virtual Item item(int index) const = 0;

    const Care &care() const { return m_care; }
    /// Shows \a caption unless there is a \a refusal to explain.
    static Item itemUnless(std::optional<Refusal> refusal, Money price, Item item);

    void refresh() final;
    void showEvent(QShowEvent *event) override;

private:
    const Care &m_care;
    QList<PictureButton *> m_buttons;
    bool m_isStale = true; ///< A hidden shelf puts off its refresh.
};

class ToyShop : public Shelf
{
    Q_OBJECT

public:
    explicit ToyShop(const Care &care);

protected:
    QString title() const override;
    Item item(int index) const override;
};

class ToyBox : public Shelf
{
    Q_OBJECT

public:
    explicit ToyBox(const Care &care);

protected:
    QString title() const override;
    Item item(int index) const override;
};

class TreatJar : public Shelf
{
    Q_OBJECT

public:
    explicit TreatJar(const Care &care);

protected:
    QString title() const override;
    Item item(int index) const override;
};

class TrickList : public Shelf
{
    Q_OBJECT

public:
    explicit TrickList(const Care &care);

protected:
    QString title() const override;
    Item item(int index) const override;
};

class LessonList : public Shelf
{
    Q_OBJECT

public:
    explicit LessonList(const Care &care);

protected:
    QString title() const override;
    Item item(int index) const override;
};

class FurnishingShop : public Shelf
{
    Q_OBJECT

public:
    explicit FurnishingShop(const Care &care);

protected:
    QString title() const override;
    Item item(int index) const override;
};

} // namespace ratcade::pet
