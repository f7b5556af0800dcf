# `bench curate` draws one of each, independently, so that its requests sound like different people.
age: [17, 21, 26, 31, 37, 43, 50, 58, 66, 75]
country: [Argentina, Australia, Brazil, Canada, Egypt, France, Germany, Ghana, India, Indonesia, Ireland, Italy, Japan,
  Kenya, Mexico, Nigeria, the Philippines, Poland, South Korea, Sweden, Turkey, the United Kingdom, the United States, Vietnam]
profession: [accountant, architect, baker, bus driver, carpenter, chef, estate agent, farmer, game designer, hairdresser,
  journalist, librarian, mechanic, musician, nurse, pharmacist, postal worker, programmer, shopkeeper, social worker,
  student, teacher, tour guide, vet]
personality: [anxious, blunt, chatty, dreamy, dry and ironic, excitable, formal, impatient, nostalgic, playful,
  practical, shy]
