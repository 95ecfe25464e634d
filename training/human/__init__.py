"""Makes the weights of the model of people's moves, from the games in KIBITZ_CORPUS.

python -m training.human.extract FOLDER
python -m training.human.train FOLDER
"""
