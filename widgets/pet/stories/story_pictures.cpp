#include "widgets/pet/stories/story_pictures.h"

#include "widgets/pet/stories/story_scenes.h"

namespace ratcade::pet {

Picture storyPicture(Plot plot, const RatLook &hero)
{
    static constexpr EnumMap<Plot, void (*)(const Sketch &, const RatLook &)> Scenes{
        {Plot::Heist, StoryScene::heist},         {Plot::Voyage, StoryScene::voyage},
        {Plot::Contest, StoryScene::contest},     {Plot::Detective, StoryScene::detective},
        {Plot::Moon, StoryScene::moon},           {Plot::Dream, StoryScene::dream},
        {Plot::Pirate, StoryScene::pirate},       {Plot::Chef, StoryScene::chef},
        {Plot::Wizard, StoryScene::wizard},       {Plot::Dragon, StoryScene::dragon},
        {Plot::Train, StoryScene::train},         {Plot::Circus, StoryScene::circus},
        {Plot::Diver, StoryScene::diver},         {Plot::Desert, StoryScene::desert},
        {Plot::Snow, StoryScene::snow},           {Plot::Football, StoryScene::football},
        {Plot::Orchestra, StoryScene::orchestra}, {Plot::Museum, StoryScene::museum},
        {Plot::Balloon, StoryScene::balloon},     {Plot::Robot, StoryScene::robot},
        {Plot::Ghost, StoryScene::ghost},         {Plot::Jungle, StoryScene::jungle},
        {Plot::Postman, StoryScene::postman},     {Plot::Garden, StoryScene::garden},
        {Plot::Dinosaur, StoryScene::dinosaur},   {Plot::Lighthouse, StoryScene::lighthouse},
        {Plot::Wedding, StoryScene::wedding},     {Plot::Race, StoryScene::race},
        {Plot::School, StoryScene::school},       {Plot::Cowboy, StoryScene::cowboy},
    };
    return vignette([scene = Scenes[plot], hero](const Sketch &sketch) { scene(sketch, hero); });
}

} // namespace ratcade::pet
