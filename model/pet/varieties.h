#pragma once

#include "model/pet/habitat/item_kinds.h"

namespace ratcade::pet {

/// The coats, markings and ears of fancy rats, beyond the four plain breeds.
enum class Variety {
    Hooded,
    Berkshire,
    Irish,
    Dumbo,
    Albino,
    Rex,
    Agouti,
    Capped,
    Siamese,
    Bareback,
    Satin,
    Dalmatian,
    Hairless,
    Blazed,
    Himalayan,
    Masked,
    Tailless,
    Husky,
    Bristle,
    Variegated,
    Burmese,
    Harley,
    Downunder,
    Merle,
    OddEye,
    Patchwork,
};

struct VarietyInfo
{
    Variety id;
    QStringView key; ///< Saves hold it, so it never changes.
    Breed breed;     ///< Whose toys it likes.
    ItemKind lure;   ///< It visits a cage in which this is out.
};

inline constexpr Table<VarietyInfo> Varieties{
    {Variety::Hooded, u"hooded", Breed::Black, ItemKind::Hide},
    {Variety::Berkshire, u"berkshire", Breed::Brown, ItemKind::Bunting},
    {Variety::Irish, u"irish", Breed::Black, ItemKind::TissueBox},
    {Variety::Dumbo, u"dumbo", Breed::Blue, ItemKind::Bell},
    {Variety::Albino, u"albino", Breed::Grey, ItemKind::Teacup},
    {Variety::Rex, u"rex", Breed::Brown, ItemKind::Rope},
    {Variety::Agouti, u"agouti", Breed::Brown, ItemKind::Wheatgrass},
    {Variety::Capped, u"capped", Breed::Grey, ItemKind::Herbs},
    {Variety::Siamese, u"siamese", Breed::Grey, ItemKind::Rug},
    {Variety::Bareback, u"bareback", Breed::Brown, ItemKind::DigBox},
    {Variety::Satin, u"satin", Breed::Blue, ItemKind::Mirror},
    {Variety::Dalmatian, u"dalmatian", Breed::Black, ItemKind::MirrorBall},
    {Variety::Hairless, u"hairless", Breed::Grey, ItemKind::Igloo},
    {Variety::Blazed, u"blazed", Breed::Blue, ItemKind::Skewer},
    {Variety::Himalayan, u"himalayan", Breed::Grey, ItemKind::Swing},
    {Variety::Masked, u"masked", Breed::Black, ItemKind::Books},
    {Variety::Tailless, u"tailless", Breed::Brown, ItemKind::PeaPool},
    {Variety::Husky, u"husky", Breed::Blue, ItemKind::Seesaw},
    {Variety::Bristle, u"bristle", Breed::Black, ItemKind::Drum},
    {Variety::Variegated, u"variegated", Breed::Blue, ItemKind::BallPit},
    {Variety::Burmese, u"burmese", Breed::Brown, ItemKind::Pod},
    {Variety::Harley, u"harley", Breed::Grey, ItemKind::Skateboard},
    {Variety::Downunder, u"downunder", Breed::Black, ItemKind::Trampoline},
    {Variety::Merle, u"merle", Breed::Blue, ItemKind::Easel},
    {Variety::OddEye, u"odd-eye", Breed::Grey, ItemKind::Telescope},
    {Variety::Patchwork, u"patchwork", Breed::Brown, ItemKind::Castle},
};

} // namespace ratcade::pet
