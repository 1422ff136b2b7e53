/** The texts of the sample web. A body is HTML, with one block on each line; a line with no tag of its own is a paragraph. */

export interface Article {
  title: string;
  body: string;
}

export const volcano: Article = {
  title: "What is a volcano?",
  body: `A volcano is an opening in the Earth’s crust through which molten rock, ash and gas reach the surface. The mountain that piles up around it is a volcano too, and each eruption makes the volcano grow.
<h2>Inside a volcano</h2>
A few kilometres below the summit, molten rock collects in a magma chamber. From there a pipe called the conduit leads up to the main vent, which opens into a crater. Magma can also force its way through cracks and break out of side vents on the slopes.
Magma rises because it is lighter than the solid rock around it. On the way up the pressure falls and dissolved gas forms bubbles, just as it does when you open a fizzy drink. The growing bubbles drive the eruption. Above ground, magma is called <a href="/earth/magma-and-lava">lava</a>.
<h2>Active, dormant or extinct?</h2>
An active volcano is erupting, or has erupted in about the last ten thousand years. A dormant volcano is quiet but could wake again. An extinct volcano has lost its supply of magma for good. In a typical year, somewhere between fifty and ninety volcanoes erupt around the world.`,
};

export const plates: Article = {
  title: "Where volcanoes form",
  body: `Mark every <a href="/earth/what-is-a-volcano">volcano</a> on a world map and a pattern appears. Most of them stand in long chains along the edges of tectonic plates, the slabs of rock that make up the Earth’s outer shell and move a few centimetres a year.
<h2>Where plates meet</h2>
At a subduction zone, an ocean plate sinks beneath its neighbour. Water released from the sinking plate helps the mantle above it to melt, and the magma feeds a line of explosive volcanoes. Subduction zones around the Pacific Ocean form the Ring of Fire.
<h2>Where plates part</h2>
At a spreading ridge, two plates pull apart and basalt lava wells up to fill the gap. Most of these eruptions happen unseen on the sea floor. In Iceland the ridge rises above the waves.
<h2>Hot spots</h2>
A few volcanoes lie far from any plate boundary, above a plume of unusually hot mantle. As the plate slides over the hot spot, each volcano is carried away from its magma and a new one grows behind it. That is how the chain of Hawaiian islands was built.`,
};

const lavaOpening = `Magma is molten rock under the ground. When it erupts from a <a href="/earth/what-is-a-volcano">volcano</a> we call it lava. Lava leaves the vent at between about 700 and 1,200 degrees Celsius, hot enough to glow red, orange or yellow.
<h2>Runny or sticky?</h2>
How easily a liquid flows is described by its viscosity. The viscosity of magma depends on its temperature and on how much silica it holds. Basalt magma is hot and low in silica, so it is runny. Rhyolite magma is cooler and rich in silica, so it is very sticky.
Gas slips out of runny magma easily, and the eruption is gentle. Sticky magma traps its gas until the pressure shatters it into ash and pumice, and the eruption is explosive.
<h2>Kinds of lava flow</h2>
Basalt lava with a smooth skin, wrinkled like rope, is called pahoehoe. Lava that breaks into rough, sharp rubble as it moves is called aa. Both names come from Hawaii.`;

export const lava: Article = {
  title: "Magma and lava",
  body: `${lavaOpening}
Most lava flows advance more slowly than a person walks, so there is usually time to get out of the way.`,
};

export const lavaRevised: Article = {
  title: "Magma and lava",
  body: `${lavaOpening}
When lava erupts under water, its surface chills at once and it squeezes out in rounded lumps known as pillow lava.
<h2>Lava tubes</h2>
The top of a flow can harden into a roof while molten lava keeps running underneath. When the eruption ends, the lava drains away and leaves a long cave.`,
};

export const shapes: Article = {
  title: "Shields, cones and calderas",
  body: `You can tell a good deal about a volcano from its outline. Its shape records the kind of <a href="/earth/magma-and-lava">magma</a> that built it and the way it erupts.
<h2>Shield volcanoes</h2>
A shield volcano is broad, with gentle slopes. It is made of thousands of thin flows of runny basalt lava, which travel a long way before they cool. Mauna Loa in Hawaii rises about nine kilometres from the sea floor.
<h2>Stratovolcanoes</h2>
A stratovolcano, or composite volcano, is a tall, steep cone built from layers of sticky lava and ash. Its eruptions can be violent. Mount Fuji in Japan and Vesuvius in Italy are stratovolcanoes.
<h2>Cinder cones</h2>
A cinder cone is a small heap of lava fragments thrown from a single vent. Parícutin in Mexico appeared in a maize field in 1943 and grew to more than 300 metres within a year.
<h2>Calderas</h2>
When a huge eruption empties the magma chamber, the summit can collapse into it. The basin that is left, far wider than a crater, is a caldera. Many calderas later fill with a lake.`,
};

export const rocks: Article = {
  title: "Rocks born in a volcano",
  body: `Rock that forms when magma or lava cools is called igneous rock. Slow cooling underground grows large crystals, as in granite. Lava from a <a href="/earth/what-is-a-volcano">volcano</a> cools quickly, so volcanic rocks have tiny crystals or none at all.
<h2>Basalt</h2>
Basalt is dark, heavy and the commonest volcanic rock on Earth. It makes up most of the ocean floor. A thick lava flow shrinks as it cools and can crack into six-sided columns, like those of the Giant’s Causeway.
<h2>Obsidian</h2>
Obsidian is volcanic glass. It forms from lava so rich in silica, and so sticky, that crystals cannot grow before it hardens. It breaks with a very sharp edge, and people have made blades from it since the Stone Age.
<h2>Pumice and tuff</h2>
Pumice is the frozen froth of an explosive eruption. It is so full of gas bubbles that it can float on water. Tuff is volcanic ash that has settled in layers and hardened into a soft rock that is easy to carve.`,
};

export const ERUPTION_DATE = "Vesuvius erupted on 24 August in the year 79, at about one o’clock in the afternoon.";

export const pompeii: Article = {
  title: "Vesuvius and the last day of Pompeii",
  body: `Pompeii was a busy Roman town on the Bay of Naples, about ten kilometres from Vesuvius. The volcano had been quiet for centuries, and vineyards covered its slopes. Few people took the earthquakes of the years before as a warning.
<h2>The eruption</h2>
${ERUPTION_DATE} A column of gas, ash and pumice climbed some thirty kilometres into the sky, and the wind carried it over the town.
Pumice fell for about eighteen hours, until roofs gave way under the weight. Many people fled. Then the eruption column collapsed, and pyroclastic flows of hot gas and ash swept down the volcano. They overwhelmed Herculaneum first and reached Pompeii the next morning.
<h2>What the ash preserved</h2>
The town lay under four to six metres of volcanic ash and pumice until digging began in 1748. Streets, wall paintings and even loaves of bread had survived. By pouring plaster into hollows in the ash, excavators made casts of the people who died there.
Pliny the Younger watched from across the bay and described the cloud in a letter, comparing it to an umbrella pine. Explosive eruptions of this kind are still called Plinian.`,
};

export const pompeiiCorrected: Article = {
  ...pompeii,
  body: pompeii.body.replace("on 24 August in the year 79", "in the year 79, perhaps as late as October"),
};

export const hazards: Article = {
  title: "Volcanic hazards",
  body: `Lava is the best known danger of a <a href="/earth/what-is-a-volcano">volcano</a>, but it is seldom the deadliest. A lava flow destroys roads and houses, yet people can usually walk away from it. Other volcanic hazards move much faster and reach much farther.
<h2>Pyroclastic flows</h2>
A pyroclastic flow is an avalanche of hot gas, ash and rock. It hugs the ground, often moves at more than 80 kilometres an hour and burns everything in its way. The only defence against pyroclastic flows is to leave before the eruption.
<h2>Lahars</h2>
A lahar is a volcanic mudflow. It starts when loose ash mixes with heavy rain or melted snow, and it pours down river valleys like wet concrete. Lahars can strike towns far from the volcano.
<h2>Ash fall and gas</h2>
Volcanic ash is made of tiny, sharp pieces of rock and glass. Ash fall smothers crops, brings down roofs and can stop jet engines. Volcanic gas, such as sulphur dioxide, harms the lungs. A hazard map shows which places each of these hazards is likely to reach.`,
};

export const monitoring: Article = {
  title: "Watching for an eruption",
  body: `Most volcanoes give warning before they erupt. Scientists who study them, called volcanologists, look for three main signs that magma is on the move.
<h2>Earthquakes</h2>
Rising magma cracks the rock in its way and sets off swarms of small earthquakes. Seismometers placed around the volcano record them day and night.
<h2>Swelling</h2>
As the magma chamber fills, the ground above it bulges. A tiltmeter can detect a change of slope far too small to see.
<h2>Gas</h2>
Magma near the surface gives off sulphur dioxide. A sudden rise in the gas coming from the crater can mean that an eruption is close.
No single sign is certain, so a forecast says how likely an eruption is, not the day on which it will come.`,
};

export const monitoringRewritten: Article = {
  title: "Watching for an eruption",
  body: `How do you know when to move a whole town away from a volcano? The story of Pinatubo, in the Philippines, shows how an eruption can be forecast.
<h2>The mountain wakes</h2>
In April 1991, after about five hundred years of quiet, steam blasted from vents near the summit. Volcanologists hurried to install instruments, and mapped old layers of ash to learn how far earlier eruptions had reached.
<h2>The alert is raised</h2>
Through May the volcano released more and more gas. In early June the earthquakes gathered under the summit and a dome of sticky lava appeared. Magma had arrived, and tens of thousands of people were told to leave.
<h2>The eruption</h2>
On 15 June, Pinatubo exploded in the second largest volcanic eruption of the twentieth century. The forecast is thought to have saved at least five thousand lives. Today satellites also watch remote volcanoes for heat, ash and swelling ground.`,
};

export const living: Article = {
  title: "Why people live near volcanoes",
  body: `Hundreds of millions of people live within a hundred kilometres of an active volcano. Eruptions are rare in one lifetime, and in the years between them a volcano can be a generous neighbour.
<h2>Fertile soil</h2>
Volcanic ash and lava slowly weather into fertile soil, rich in the minerals that plants need. Farmers grow grapes and lemons on the volcanic soil of Etna, and rice on the slopes of the volcanoes of Java.
<h2>Geothermal energy</h2>
Magma heats the water in the rock above it. Wells bring up hot water and steam to warm buildings and drive turbines. Geothermal energy heats about nine in ten homes in Iceland.
<h2>Work and visitors</h2>
Craters, lava fields and hot springs draw tourists, who bring work for guides and hotels. Volcanic rock is quarried for building, and sulphur is mined from some craters. People weigh these benefits against the risk of the next eruption.`,
};

export const loans: Article = {
  title: "Quick loans, easy payments",
  body: `Short of money before payday? Compare personal loans in minutes and find a monthly payment that suits your budget. One simple application goes to every lender on our list.
<h2>Loans for every purpose</h2>
Borrow for a car, a wedding or a new kitchen, or roll your credit card debts into a single loan. Choose a fixed interest rate, and your payments stay the same until the loan is paid off.
<h2>Poor credit? Apply anyway</h2>
Our lenders look at your income as well as your credit score. Asking for a quote leaves no mark on your credit record, and approved customers can have the money in their bank account the same day.
<h2>The small print</h2>
The interest rate depends on the amount that you borrow and the length of the loan. Late payments bring extra fees and can make credit harder to get.`,
};

export const dangers: Article = {
  title: "The dangers of an eruption",
  body: `An erupting volcano threatens people in several ways at once. Geologists sort these volcanic hazards by how fast they travel and how far they go.
<h2>Close to the crater</h2>
Flying blocks and volcanic gas make the summit deadly. Lower down, a lava flow buries whatever it meets, though slowly. Pyroclastic flows, scorching clouds of hot gas and ash, race down the slopes far faster than anyone can run.
<h2>Down the valleys</h2>
Rain turns fresh volcanic ash into a lahar, a mudflow strong enough to carry boulders and bridges. Lahars follow river valleys and may keep coming for years after the eruption.
<h2>Downwind</h2>
Ash fall can darken the sky hundreds of kilometres away, spoil drinking water and close airports. Planners draw all of these zones on a hazard map.`,
};

export const flows: Article = {
  title: "Pyroclastic flows and lahars",
  body: `Two volcanic hazards have killed far more people than lava has: pyroclastic flows and lahars. Both are pulled downhill by gravity, and both tend to follow river valleys.
<h2>Mount Pelée, 1902</h2>
On the island of Martinique, a pyroclastic flow of hot gas and ash reached the town of Saint-Pierre within minutes of leaving the volcano. About 28,000 people died.
<h2>Nevado del Ruiz, 1985</h2>
In Colombia, a fairly small eruption melted snow and ice on the summit. The water mixed with volcanic ash to form a lahar, and the mudflow buried the town of Armero, more than seventy kilometres away. A hazard map had shown the danger, but the town was not evacuated in time.`,
};

export const safety: Article = {
  title: "Staying safe when ash falls",
  body: `Ash fall is the volcanic hazard that reaches the most people. Volcanic ash is not soft like the ash of a wood fire: it is gritty, and it scratches eyes, lungs and engines.
<h2>Before an eruption</h2>
Find your home on the hazard map, and learn the way out. If you are told to leave, go at once, because nobody can outrun pyroclastic flows. Keep water, food, a torch and dust masks ready.
<h2>While ash is falling</h2>
Stay indoors and close the windows. Outside, wear a mask and goggles. Keep out of river valleys near the volcano, where rain can start a lahar. Wet ash is very heavy, so leave any building whose roof begins to sag.`,
};

export const farming: Article = {
  title: "Farming on a volcano",
  body: `Some of the most crowded farmland on Earth lies on the slopes of active volcanoes. People live there because volcanic soil is unusually fertile.
<h2>From ash to soil</h2>
Volcanic ash holds minerals such as potassium and phosphorus. In a warm, wet climate it weathers quickly into a light, fertile soil that stores water well. A solid lava flow takes far longer to break down.
<h2>Harvest and risk</h2>
Farmers raise coffee on the volcanoes of Central America, rice in Java and grapes on Etna. A thick fall of ash can ruin one year’s crop, but many families return after an eruption, since the benefits last for generations.`,
};

export const geothermal: Article = {
  title: "Heat from below: geothermal energy",
  body: `Near an active volcano, magma lies close enough to the surface to heat the water in the ground. Hot springs and geysers show where that hot water escapes. People who live near volcanoes have long used it for bathing and cooking.
<h2>Steam into electricity</h2>
A geothermal power station drills wells into the hot volcanic rock. Steam from the wells spins turbines, and the cooled water is pumped back down. Unlike wind and sunshine, geothermal energy is there day and night.
<h2>Who uses it?</h2>
Iceland pipes hot water to most of its homes and to greenhouses that grow tomatoes. Kenya makes a large share of its electricity among the volcanoes of the Rift Valley. Cheap heat is one of the chief benefits of living beside a volcano.`,
};
