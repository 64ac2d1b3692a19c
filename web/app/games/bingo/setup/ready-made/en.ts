import { addingUp, animals, food, timesTables, vehicles } from "./shared";
import { list, quiz, type ReadySet } from "./types";

const sets: ReadySet[] = [
  {
    name: "Animals",
    kind: "words",
    words: animals(`
      Dog|Cat|Mouse|Rabbit|Fox|Bear|Panda|Koala
      Tiger|Lion|Cow|Pig|Frog|Monkey|Chicken|Penguin
      Duck|Owl|Horse|Bee|Butterfly|Snail|Turtle|Snake
      Octopus|Crab|Fish|Dolphin|Whale|Elephant|Sheep|Crocodile`),
  },
  {
    name: "Food",
    kind: "words",
    words: food(`
      Apple|Banana|Grapes|Strawberry|Watermelon|Orange|Lemon|Peach
      Cherries|Pineapple|Kiwi|Tomato|Carrot|Sweetcorn|Potato|Cucumber
      Bread|Cheese|Egg|Pizza|Burger|Chips|Rice|Noodles
      Sushi|Salad|Ice cream|Cake|Biscuit|Chocolate|Doughnut|Popcorn`),
  },
  {
    name: "Things that go",
    kind: "words",
    words: vehicles(`
      Car|Taxi|Bus|Police car|Ambulance|Fire engine|Lorry|Tractor
      Bicycle|Scooter|Moped|Motorbike|Racing car|Minibus|Steam train|Fast train
      Tube train|Tram|Monorail|Cable car|Plane|Helicopter|Rocket|Satellite
      Sailing boat|Speedboat|Ship|Ferry|Canoe|Rowing boat|Roller coaster|Big wheel`),
  },
  {
    name: "Christmas",
    kind: "words",
    words: list(`
      Angel|Bauble|Bells|Candle|Candy cane|Cards|Carols|Chestnuts|Chimney|Cracker|Elf
      Fairy lights|Gingerbread|Holly|Ivy|Manger|Mince pie|Mistletoe|Panto|Paper hat|Presents
      Pudding|Reindeer|Robin|Santa|Sleigh|Snowman|Sprouts|Star|Stocking|Tinsel|Tree|Turkey|Wreath`),
  },
  {
    name: "Spring",
    kind: "words",
    words: list(`
      Blossom|Bluebell|Bonnet|Breeze|Buds|Bumblebee|Bunny|Calf|Catkins|Chick|Crocus|Cuckoo
      Daffodil|Duckling|Easter egg|Foal|Frogspawn|Hot cross bun|Kite|Lamb|Maypole|Nest|Pancake
      Primrose|Puddle|Rainbow|Seedling|Showers|Tadpole|Tulip|Umbrella|Wellies`),
  },
  {
    name: "Summer",
    kind: "words",
    words: list(`
      Barbecue|Beach|Bucket|Camping|Caravan|Crab|Cricket|Deckchair|Fête|Flip-flops|Hammock
      Heatwave|Ice cream|Ice lolly|Lemonade|Paddling|Picnic|Pier|Postcard|Rock pool|Sandcastle
      Seagull|Seashell|Shorts|Strawberries|Suitcase|Sun cream|Sun hat|Sunglasses|Swimming|Tennis
      Waves`),
  },
  {
    name: "In the garden",
    kind: "words",
    words: list(`
      Bee|Bench|Bird bath|Blackbird|Butterfly|Compost|Daisy|Fence|Flowerpot|Gate|Gloves|Gnome
      Greenhouse|Hedge|Hedgehog|Hose|Ladybird|Lavender|Lawn|Mower|Pond|Rake|Rose|Seeds|Shed|Snail
      Spade|Sunflower|Trowel|Watering can|Weeds|Worm`),
  },
  { name: "Times tables", kind: "clues", ...timesTables },
  { name: "Adding up", kind: "clues", ...addingUp },
  {
    name: "Capitals",
    kind: "clues",
    ...quiz(
      `
      France=Paris|Italy=Rome|Spain=Madrid|Portugal=Lisbon|Germany=Berlin|Austria=Vienna
      Greece=Athens|Ireland=Dublin|Norway=Oslo|Sweden=Stockholm|Finland=Helsinki
      Denmark=Copenhagen|Poland=Warsaw|Hungary=Budapest|Belgium=Brussels|Iceland=Reykjavík
      the United Kingdom=London|Turkey=Ankara|Egypt=Cairo|Kenya=Nairobi|Ghana=Accra|Japan=Tokyo
      China=Beijing|India=New Delhi|Thailand=Bangkok|Vietnam=Hanoi|Australia=Canberra
      New Zealand=Wellington|Canada=Ottawa|Cuba=Havana|Peru=Lima|Argentina=Buenos Aires`,
      (country) => `The capital of ${country}`,
    ),
  },
  {
    name: "Opposites",
    kind: "clues",
    ...quiz(
      `
      hot=Cold|big=Small|up=Down|fast=Slow|wet=Dry|happy=Sad|day=Night|open=Shut|full=Empty
      heavy=Light|young=Old|rich=Poor|early=Late|clean=Dirty|noisy=Quiet|strong=Weak|push=Pull
      win=Lose|buy=Sell|left=Right|inside=Outside|first=Last|near=Far|long=Short|thick=Thin
      deep=Shallow|asleep=Awake|north=South|true=False|always=Never|remember=Forget
      question=Answer`,
      (word) => `The opposite of ${word}`,
    ),
  },
  {
    name: "Finish the saying",
    kind: "clues",
    ...quiz(
      `
      A stitch in time saves=Nine|Too many cooks spoil the=Broth|The early bird catches the=Worm
      Every cloud has a silver=Lining|Actions speak louder than=Words|Better late than=Never
      Practice makes=Perfect|Look before you=Leap|Birds of a feather flock=Together
      A rolling stone gathers no=Moss|Many hands make light=Work|Don’t judge a book by its=Cover
      Don’t put all your eggs in one=Basket|An apple a day keeps the doctor=Away
      Honesty is the best=Policy|Laughter is the best=Medicine|There’s no place like=Home
      A watched pot never=Boils|Let sleeping dogs=Lie|Make hay while the sun=Shines
      Two heads are better than=One|Rome wasn’t built in a=Day|It never rains but it=Pours
      Blood is thicker than=Water|All that glitters is not=Gold
      It’s no use crying over spilt=Milk|Strike while the iron is=Hot
      There’s no smoke without=Fire|Where there’s a will, there’s a=Way
      Absence makes the heart grow=Fonder|You can’t teach an old dog new=Tricks
      A bird in the hand is worth two in the=Bush`,
      (start) => `${start} …`,
    ),
  },
  {
    name: "Video meeting",
    kind: "meeting",
    words: list(`
      “You’re on mute”|“Can you hear me?”|“Can you see my screen?”|“Next slide”|“Sorry, go ahead”
      “Quick question”|“Who just joined?”|“Let’s circle back”|“Take it offline”|“I have to drop”
      “It’s in the chat”|“Any questions?”|“Are we recording?”|“Give it a minute”|Frozen face|Echo
      Dog barks|Cat appears|Child walks in|Doorbell|Loud typing|Late arrival|Camera off
      Wrong window|Awkward silence|Hand left up|Fake background|Sip of tea|Weather chat
      Someone drops out|Runs over|Goodbye wave`),
  },
  {
    name: "Film night",
    kind: "meeting",
    words: list(`
      Car chase|First kiss|Plot twist|Flashback|Explosion|Slow motion|Montage|Voice-over
      Evil laugh|Narrow escape|Phone rings|No signal|Pouring rain|Sunset|Wedding|Disguise
      Secret door|Countdown|Big speech|Someone cries|Door slams|Glass breaks|Bad dream|Dancing
      Car won’t start|Old photo|Dog appears|Betrayal|Meal left uneaten|“Trust me”|“Run!”
      Happy ending`),
  },
];

export default sets;
